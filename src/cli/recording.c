#include "cli/recording.h"

#include <errno.h>

constexpr int FRAME_BYTES = 4;
constexpr int BLOCK_FRAMES = 1024;

static void put(FILE *file, uint32_t value, int bytes) {
  for (int i = 0; i < bytes; i++) fputc((int)(value >> 8 * i & 0xff), file);
}

bool recording_open(Recording *recording, const char *path, double seconds) {
  int64_t bytes = llround(seconds * MIXER_RATE) * FRAME_BYTES;
  if (bytes >= INT32_MAX) {
    errno = EFBIG;
    return false;
  }
  FILE *file = recording->file = fopen(path, "wb");
  if (!file) return false;
  fputs("RIFF", file);
  put(file, (uint32_t)bytes + 36, 4);
  fputs("WAVEfmt ", file);
  const uint32_t format[] = {16, 1 | 2 << 16, MIXER_RATE, MIXER_RATE * FRAME_BYTES,
                             FRAME_BYTES | 16 << 16}; // PCM, two channels, 16 bits
  for (int i = 0; i < COUNT_OF(format); i++) put(file, format[i], 4);
  fputs("data", file);
  put(file, (uint32_t)bytes, 4);
  return true;
}

void recording_catch_up(Recording *recording, const Play *play) {
  if (!recording->file) return;
  sounds_roll(&recording->mixer, play);
  for (int64_t left; (left = llround(sim_time(play->sim) * MIXER_RATE) - recording->mixer.cursor) > 0;) {
    int16_t samples[2 * BLOCK_FRAMES];
    int frames = left < BLOCK_FRAMES ? (int)left : BLOCK_FRAMES;
    mixer_mix(&recording->mixer, samples, frames);
    for (int i = 0; i < 2 * frames; i++) put(recording->file, (uint16_t)samples[i], 2);
  }
}

bool recording_close(Recording *recording) {
  if (!recording->file) return true;
  const bool failed = ferror(recording->file);
  return fclose(recording->file) == 0 && !failed;
}
