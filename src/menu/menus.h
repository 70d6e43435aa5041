// The menus: a stack of pages over the game. They change nothing themselves, but return what the player asks
// for. A zeroed stack is closed, and owns its memory.
#pragma once

#include "menu/catalogue.h"
#include "menu/command.h"
#include "menu/prompts.h"
#include "menu/replays.h"
#include "ui/board.h"

typedef enum {
  PAGE_NONE,
  PAGE_TITLE,
  PAGE_LEVELS,
  PAGE_REPLAYS,
  PAGE_SETTINGS,
  PAGE_KEYS,
  PAGE_PAD,
  PAGE_HELP,
  PAGE_PAUSE,
  PAGE_RESULTS
} Page;

constexpr int DEEPEST_MENU = 4;

typedef struct {
  struct {
    Page page;
    Bookmark bookmark;
  } stack[DEEPEST_MENU];
  int depth;
  const Key *binding; // the setting that waits for a button, or null
  Arena replay_arena;
  StoredReplays replays;
} Menus;

// Of the attempt in hand, once it is won.
typedef struct {
  int shots;
  double seconds;
  bool counts; // it was played as the level is written
  bool is_best;
} Result;

// What the pages show.
typedef struct {
  Prompter prompter; // its settings are the player's own, with no level's over them
  Catalogue *catalogue;
  const Progress *progress;
  const char *replay_folder;
  const Play *play;
  const char *level_name;
  Result result;
  bool can_keep;
} Situation;

static inline Page menus_page(const Menus *menus) {
  return menus->depth ? menus->stack[menus->depth - 1].page : PAGE_NONE;
}
static inline Page menus_root(const Menus *menus) { return menus->depth ? menus->stack[0].page : PAGE_NONE; }

// On top of any that is open.
void menus_open(Menus *menus, Page page);
void menus_close(Menus *menus);

// In English.
const char *page_name(Page page);

// Draws the top page, and acts on the input. Esc goes back.
Command menus_frame(Menus *menus, Ui *ui, const Situation *situation);

// While a setting waits for a button, every press comes here. With neither button, it stops waiting.
Command menus_bind(Menus *menus, Button key, PadButton pad);
