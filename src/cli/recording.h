// What a run sounds like, as a WAV file: 16-bit stereo.
#pragma once

#include <stdio.h>

#include "game/sounds.h"

typedef struct {
  FILE *file; // null if nothing is being recorded
  Mixer mixer;
} Recording;

// Each failure leaves its cause in errno.
bool recording_open(Recording *recording, const char *path, double seconds);
// Mixes up to the simulation's time.
void recording_catch_up(Recording *recording, const Play *play);
bool recording_close(Recording *recording);
