#include "audio/mixer.h"

#include <math.h>

#include "base/maths.h"

constexpr int BLOCK = 256;

// A voice is dropped after this many of its decay times.
constexpr double LIFETIMES = 6;

void mixer_strike(Mixer *mixer, Timbre timbre, Gains gains, int64_t start) {
  Voice *voice = mixer->voices;
  for (Voice *other = mixer->voices; other < mixer->voices + MIXER_VOICES; other++)
    if (other->end < voice->end) voice = other;
  if (start < mixer->cursor) start = mixer->cursor;
  *voice = (Voice){timbre, gains, start, start + (int64_t)(LIFETIMES * timbre.seconds * MIXER_RATE)};
}

static float white_noise(Mixer *mixer) { return (float)random_between(&mixer->random, -1, 1); }

static void add_voice(Mixer *mixer, const Voice *voice, Gains *block, int frames) {
  const Timbre *timbre = &voice->timbre;
  for (int i = 0; i < frames && mixer->cursor + i < voice->end; i++) {
    float time = (float)(mixer->cursor + i - voice->start) / MIXER_RATE, turn = 2 * (float)PI * time;
    if (time < 0) continue;
    float fade = expf(-time / timbre->seconds),
          tone = 0.6F * sinf(timbre->thump * turn) + 0.4F * fade * sinf(timbre->ring * turn);
    float sample = fade * ((1 - timbre->noise) * tone + timbre->noise * fade * fade * white_noise(mixer));
    block[i].left += sample * voice->gains.left;
    block[i].right += sample * voice->gains.right;
  }
}

// Two one-pole filters in a row. They take away more the lower they are, and `makeup` gives that back.
static void add_roller(Mixer *mixer, Roller *roller, Gains *block, int frames) {
  const float glide = 10.0F / MIXER_RATE, share = 1 - expf(-2 * (float)PI * roller->cutoff / MIXER_RATE),
              makeup = 2 / sqrtf(share + 1e-6F);
  if (roller->wanted.left + roller->wanted.right + roller->gains.left + roller->gains.right < 1e-5F) return;
  for (int i = 0; i < frames; i++) {
    roller->state[0] += share * (white_noise(mixer) - roller->state[0]);
    roller->state[1] += share * (roller->state[0] - roller->state[1]);
    roller->gains.left += glide * (roller->wanted.left - roller->gains.left);
    roller->gains.right += glide * (roller->wanted.right - roller->gains.right);
    block[i].left += makeup * roller->state[1] * roller->gains.left;
    block[i].right += makeup * roller->state[1] * roller->gains.right;
  }
}

// `side` leans it to the right, from −1 to 1.
static void add_hum(Hum *hum, float side, Gains *block, int frames) {
  constexpr float GLIDE = 4.0F / MIXER_RATE;
  if (hum->wanted_gain + hum->gain < 1e-5F) hum->pitch = hum->wanted_pitch;
  for (int i = 0; hum->wanted_gain + hum->gain >= 1e-5F && i < frames; i++) {
    hum->gain += GLIDE * (hum->wanted_gain - hum->gain);
    hum->pitch += GLIDE * (hum->wanted_pitch - hum->pitch);
    hum->turns += hum->pitch / MIXER_RATE - (hum->turns >= 1 ? 1.0F : 0.0F);
    const float sample = hum->gain * sinf(2 * (float)PI * hum->turns);
    block[i].left += sample * (1 - side);
    block[i].right += sample * (1 + side);
  }
}

// Loud moments level off instead of clipping.
static int16_t sample_of(float value) { return (int16_t)(INT16_MAX * tanhf(value)); }

void mixer_mix(Mixer *mixer, int16_t *samples, int frames) {
  for (int count; (count = int_min(frames, BLOCK)) > 0; frames -= count) {
    Gains block[BLOCK] = {};
    for (int i = 0; i < MIXER_VOICES; i++) add_voice(mixer, &mixer->voices[i], block, count);
    for (int i = 0; i < MIXER_ROLLERS; i++) add_roller(mixer, &mixer->rollers[i], block, count);
    for (int i = 0; i < MIXER_HUMS; i++) add_hum(&mixer->hums[i], 0.5F * (float)(i - 1), block, count);
    for (int i = 0; i < count; i++) {
      *samples++ = sample_of(block[i].left);
      *samples++ = sample_of(block[i].right);
    }
    mixer->cursor += count;
  }
}
