#include "app/speakers.h"

#include <SDL_mixer.h>

constexpr int BUFFER_FRAMES = 512;

// Steps come in bursts, a frame at a time. Sounding this much later lets each keep its exact place.
constexpr double DELAY_SECONDS = 0.04;

static void fill(void *context, Uint8 *bytes, int size) {
  Speakers *speakers = context;
  SDL_LockMutex(speakers->lock);
  mixer_mix(&speakers->mixer, (int16_t *)bytes, size / 4);
  SDL_UnlockMutex(speakers->lock);
}

// With no changes allowed, SDL converts to whatever the device wants.
static void open_device(Speakers *speakers) {
  speakers->is_open = true;

  if (Mix_OpenAudioDevice(MIXER_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, nullptr, 0) != 0) return;
  speakers->lock = SDL_CreateMutex();
  Mix_HookMusic(fill, speakers);
}

void speakers_close(Speakers *speakers) {

  if (!speakers->lock) return;
  Mix_HookMusic(nullptr, nullptr);
  Mix_CloseAudio();
  SDL_DestroyMutex(speakers->lock);
}

static void hear(void *context, const Event *event) {
  Speakers *speakers = context;
  if (speakers->lock) SDL_LockMutex(speakers->lock);
  double shake = sounds_hear(&speakers->mixer, speakers->play, event,
                             (int64_t)(speakers->lead + event->time * MIXER_RATE));
  if (speakers->lock) SDL_UnlockMutex(speakers->lock);
  speakers->shake = greater(speakers->shake, shake);
}

// The two clocks are tied together again only when they have drifted, as at a restart or a slow frame.
void speakers_follow(Speakers *speakers, Play *play) {

  if (!speakers->is_open) open_device(speakers);
  speakers->play = play;
  play_listen(play, (Listener){hear, speakers, effects_first_ball(play->sim)});
  if (!speakers->lock) return;
  SDL_LockMutex(speakers->lock);
  double lead = (double)speakers->mixer.cursor + (DELAY_SECONDS - sim_time(play->sim)) * MIXER_RATE;
  if (fabs(lead - speakers->lead) > DELAY_SECONDS * MIXER_RATE) speakers->lead = lead;
  sounds_roll(&speakers->mixer, play);
  SDL_UnlockMutex(speakers->lock);
}

void speakers_hush(Speakers *speakers) {
  if (!speakers->lock) return;
  SDL_LockMutex(speakers->lock);
  mixer_hush(&speakers->mixer);
  SDL_UnlockMutex(speakers->lock);
}

double speakers_take_shake(Speakers *speakers) {
  const double shake = speakers->shake;
  speakers->shake = 0;
  return shake;
}
