// Makes the game's sounds from nothing, and mixes them to stereo. It knows no device: the same samples go to
// the speakers or to a file. A zeroed mixer is silent and ready, for one thread at a time.
#pragma once

#include <stdint.h>

#include "base/hash.h"

constexpr int MIXER_RATE = 44100;
constexpr int MIXER_VOICES = 96;
constexpr int MIXER_ROLLERS = 5;
constexpr int MIXER_HUMS = 3;

// A struck thing: a thump, a ring and a burst of noise, all dying away.
typedef struct {
  float thump, ring; // in hertz
  float noise;       // its share of the sound
  float seconds;     // for the loudness to fall by e
} Timbre;

typedef struct {
  float left, right;
} Gains;

typedef struct {
  Timbre timbre;
  Gains gains;
  int64_t start, end; // in samples
} Voice;

// Endless noise, low-pass filtered. It glides to whatever it is set to.
typedef struct {
  Gains wanted, gains;
  float cutoff; // in hertz
  float state[2];
} Roller;

// An endless tone, which likewise glides.
typedef struct {
  float wanted_pitch, pitch; // in hertz
  float wanted_gain, gain;
  float turns;
} Hum;

typedef struct {
  int64_t cursor; // the next sample to mix
  Voice voices[MIXER_VOICES];
  Roller rollers[MIXER_ROLLERS];
  Hum hums[MIXER_HUMS];
  Random random;
} Mixer;

// At that sample, or at once if it has passed. With no voice free, the one that would end first gives way.
void mixer_strike(Mixer *mixer, Timbre timbre, Gains gains, int64_t start);

// The next frames, left and right in turn.
void mixer_mix(Mixer *mixer, int16_t *samples, int frames);

// Lets all that is endless fade out.
static inline void mixer_hush(Mixer *mixer) {
  for (int i = 0; i < MIXER_ROLLERS; i++) mixer->rollers[i].wanted = (Gains){0, 0};
  for (int i = 0; i < MIXER_HUMS; i++) mixer->hums[i].wanted_gain = 0;
}
