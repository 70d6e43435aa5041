// What the menus' own files share.
#pragma once

#include "menu/menus.h"

// One page, in one frame.
typedef struct {
  Menus *menus;
  Board *board;
  const Situation *situation;
  Arena *arena;
  Language language;
  Command command;
} Visit;

static inline bool visit_button(Visit *visit, const char *english, const char *note) {
  return board_button(visit->board, say(visit->language, english), note);
}

static inline void visit_heading(Visit *visit, const char *english) {
  board_row(visit->board, 4);
  board_text(visit->board, say(visit->language, english), 17, UI_NOTICE);
}

const char *stars_text(Arena *arena, int stars);

// short_pages.c
void page_title(Visit *visit);
void page_pause(Visit *visit);
void page_results(Visit *visit);
void page_help(Visit *visit);
// lists.c
void page_levels(Visit *visit);
void page_replays(Visit *visit);
// options.c
void page_settings(Visit *visit);
void page_keys(Visit *visit);
void page_pad(Visit *visit);
