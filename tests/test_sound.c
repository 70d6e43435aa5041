// What the game sounds like, and that it reaches SDL's audio.
#include <stdlib.h>

#include "app/speakers.h"
#include "base/file.h"
#include "support/folder.h"
#include "support/trial.h"

constexpr int WAV_HEADER = 44;

// A clack starts with a burst of noise, so the samples there change far more sharply than the rolling does.
FOLDER_TEST(the_clacks_in_a_recording_are_spaced_as_the_axles_are) {
  Folder *folder = *state;
  folder_write(folder, "a.yaml",
               "carom: 1\nobjects:\n- rail: {length: 90}\n- joint: {at: [0, 0, 20]}\n- train: {at: [0, 0, 12], "
               "speed: 8, aboard: true}\n");
  assert_int_equal(folder_run(folder, "$CAROM sim $F/a.yaml --seconds 2 --wav $F/a.wav").status, 0);
  FileContents wav = file_read(&folder->arena, arena_format(&folder->arena, "%s/a.wav", folder->path), 1 << 20);
  assert_that(wav.bytes && wav.size == WAV_HEADER + 2 * 4 * MIXER_RATE && memcmp(wav.bytes + 8, "WAVE", 4) == 0,
              "not a two-second WAV file");
  const double axles[] = {7.4, 8.6, 11.4, 12.6}; // metres from the joint
  int found = 0;
  for (int i = 1, last = -MIXER_RATE; i < 2 * MIXER_RATE; i++) {
    int16_t frames[4];
    memcpy(frames, wav.bytes + WAV_HEADER + 4 * (i - 1), sizeof frames);
    if (abs(frames[2] - frames[0]) < 1500 || i - last < MIXER_RATE / 10) continue;
    assert_that(found < COUNT_OF(axles), "a clack too many, at sample %d", i);
    assert_near((double)i / MIXER_RATE, axles[found++] / 8, 1e-3);
    last = i;
  }
  assert_int_equal(found, COUNT_OF(axles));
}

FOLDER_TEST(each_name_of_joint_has_its_own_sound) {
  Outcome outcome = folder_run(
      *state,
      "for name in Normal Bridge Tunnel 'Normal Long' 'Normal Expansion' 'Normal Weld' 'Normal Staggered' "
      "'Normal Turnout' Odd; do "
      "echo \"{carom: 1, objects: [{rail: {length: 30}}, {joint: {at: [0, 0, 9], name: $name Joint}}, {train: "
      "{at: [0, 0, 8], speed: 9}}]}\" >$F/a.yaml; "
      "$CAROM sim $F/a.yaml --seconds 0.5 --wav $F/a.wav >/dev/null; cksum <$F/a.wav; done | sort -u | wc -l");
  assert_string_equal(outcome.out, "8\n");
  assert_mentions(outcome.err, "`Odd Joint` sounds as `Normal Joint`");
}

typedef struct {
  double left, right, brightness;
} Heard;

static void strike(void *context, const Event *event) {
  Speakers *speakers = context;
  if (event->kind == EVENT_BOUNCE) sounds_hear(&speakers->mixer, speakers->play, event, 0);
}

static Heard listen_to(Mixer *mixer) {
  int16_t samples[MIXER_RATE];
  mixer_mix(mixer, samples, COUNT_OF(samples) / 2);
  Heard heard = {};
  for (int i = 2; i < COUNT_OF(samples); i += 2)
    heard = (Heard){heard.left + abs(samples[i]), heard.right + abs(samples[i + 1]),
                    heard.brightness + abs(samples[i] - samples[i - 2])};
  heard.brightness /= greater(heard.left, 1);
  return heard;
}

static Heard hear_bounce(void **state, const char *material, double x, double speed, const char *setting) {
  Trial *t = trial_begin(state,
                         "player: {at: [0, 0], look_at: [0, 1.6, -1]}\nobjects:\n- box: {at: [%g, 1, -3], "
                         "size: [2, 2, 1]%s}\n- ball: {at: [%g, 1, -2], radius: 0.1, velocity: [0, 0, %g]}\n",
                         x, material, x, -speed);
  trial_set(t, setting);
  Speakers *speakers = ARENA_NEW(&t->arena, Speakers, 1);
  speakers->play = t->play;
  play_listen(t->play, (Listener){strike, speakers, 0});
  trial_run(t, 0.3);
  return listen_to(&speakers->mixer);
}

TRIAL_TEST(a_bounce_sounds_by_its_side_its_speed_its_material_and_the_volume) {
  const Heard plain = hear_bounce(state, "", 4, 8, "sound.volume=0.8");
  assert_true(plain.right > 1.5 * plain.left && plain.left > 0);
  assert_near(hear_bounce(state, "", -4, 8, "sound.volume=0.8").left / plain.right, 1, 0.01);
  assert_true(hear_bounce(state, "", 4, 2, "sound.volume=0.8").right < plain.right / 2);
  assert_true(hear_bounce(state, ", material: bumper", 4, 8, "sound.volume=0.8").brightness <
              plain.brightness / 1.5);
  assert_near(hear_bounce(state, "", 4, 8, "sound.effects=0").right, 0, 0);
}

TRIAL_TEST(the_ambience_changes_through_a_skin) {
  Trial *t = trial_load(state, "levels/lab/4-worlds.yaml");
  Mixer *mixer = ARENA_NEW(&t->arena, Mixer, 1);
  sounds_roll(mixer, t->play);
  assert_true(mixer->hums[0].wanted_gain > 0 && listen_to(mixer).left > 0);
  play_place_player(t->play, vec3(0, 1.6, 18), t->play->look);
  sounds_roll(mixer, t->play);
  assert_true(mixer->hums[0].wanted_gain == 0 && listen_to(mixer).left > 0);
}

TRIAL_TEST(a_ride_sounds_and_shakes_and_runs_on_with_no_sound_card) {
  for (int has_card = 0; has_card < 2; has_card++) {
    setenv("SDL_AUDIODRIVER", has_card ? "dummy" : "none", 1);
    Trial *t = trial_begin(state, "objects:\n- track: {joints: 5, pieces: [{straight: {length: 900}}]}\n- "
                                  "train: {at: [0, 0, 8], speed: 20, aboard: true}\n");
    Speakers *speakers = ARENA_NEW(&t->arena, Speakers, 1);
    speakers_follow(speakers, t->play);
    for (int frame = 0; frame < 30 || (has_card && speakers->lead < MIXER_RATE / 10.0 && frame < 3000);
         frame++) {
      speakers_follow(speakers, t->play);
      trial_run(t, 1 / 60.0);
      SDL_Delay(frame < 30 ? 0 : 20);
    }
    assert_int_equal(speakers->lock != nullptr, has_card);
    speakers_close(speakers);
    assert_true(speakers_take_shake(speakers) > 0 && (speakers->mixer.cursor > 0) == has_card);
    SDL_Quit();
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(the_clacks_in_a_recording_are_spaced_as_the_axles_are),
      folder_test(each_name_of_joint_has_its_own_sound),
      trial_test(a_bounce_sounds_by_its_side_its_speed_its_material_and_the_volume),
      trial_test(the_ambience_changes_through_a_skin),
      trial_test(a_ride_sounds_and_shakes_and_runs_on_with_no_sound_card),
  };
  return cmocka_run_group_tests_name("sound", tests, nullptr, nullptr);
}
