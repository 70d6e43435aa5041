// Plays the mixer through SDL_mixer. With no sound card, it is silent.
#pragma once

#include <SDL.h>

#include "game/sounds.h"

// It starts zeroed, and must then stay where it is. It opens the device when it is first needed.
typedef struct {
  bool is_open;
  SDL_mutex *lock; // null with no sound card
  Mixer mixer;
  double lead; // the sample at which the game's time 0 would sound
  const Play *play;
  double shake;
} Speakers;

void speakers_close(Speakers *speakers);

// Once a frame, before its steps.
void speakers_follow(Speakers *speakers, Play *play);
// In place of that, while the game stands still.
void speakers_hush(Speakers *speakers);

// How hard the loudest event since the last call should shake the player's hands, from 0 to 1.
double speakers_take_shake(Speakers *speakers);
