// Plays the mixer through SDL_mixer, and shakes any controller. With neither device, it does nothing.
#pragma once

#include <SDL.h>

#include "game/sounds.h"

// It starts zeroed, and must then stay where it is. It opens its devices for the first level that has a sound.
typedef struct {
  bool is_open;
  SDL_mutex *lock; // null with no sound card
  Mixer mixer;
  double lead; // the sample at which the game's time 0 would sound
  const Play *play;
  SDL_GameController *controller;
} Speakers;

void speakers_close(Speakers *speakers);

// Once a frame, before its steps.
void speakers_follow(Speakers *speakers, Play *play);
// In place of that, while the game stands still.
void speakers_hush(Speakers *speakers);
