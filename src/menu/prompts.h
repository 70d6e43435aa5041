// What the game tells a player about its controls, in the buttons that they have bound on the device that they
// hold.
#pragma once

#include "game/play.h"
#include "ui/words.h"

// What it says lives in the arena.
typedef struct {
  Arena *arena;
  Language language;
  const Settings *settings;
  bool uses_pad;
} Prompter;

const char *deed_name(Language language, Deed deed);
// A key is called by what it types in the player's layout.
const char *prompt_key(const Prompter *prompter, Deed deed);
const char *prompt_pad_button(const Prompter *prompter, Deed deed);
// On the device in hand.
const char *prompt_button(const Prompter *prompter, Deed deed);

// For the bottom of the screen.
const char *prompt_for_play(const Prompter *prompter, const Play *play);
const char *prompt_for_pace(const Prompter *prompter);
const char *prompt_for_viewing(const Prompter *prompter);

// What to do next, if the level coaches or a train has derailed; or null.
const char *prompt_lesson(const Prompter *prompter, const Play *play, bool is_on_target);
