#include "game/attempt.h"

#include "base/clock.h"

constexpr int SMALLEST_CROWD = 200;

void attempt_begin(Attempt *attempt, const Level *level, const Settings *settings, Simd simd,
                   const Line *carried) {
  Play *play = play_create(level, settings, simd);
  const bool is_moved =
      carried && play->sim->player.train == NO_TRAIN && !vec3_coincide(carried->point, play->sim->player.head);
  if (carried)
    play_place_player(play, is_moved ? without_negative_zero(carried->point) : play->sim->player.head,
                      carried->direction);
  *attempt = (Attempt){reel_begin(play->sim), {.play = play}, simd, .settings = *settings};
  attempt->reel.is_moved = is_moved;
}

void attempt_end(Attempt *attempt) {
  for (int i = 0; i < KEPT_MOMENTS; i++) arena_free(&attempt->moments[i].store);
  play_destroy(attempt->playback.play);
  reel_free(&attempt->reel);
  *attempt = (Attempt){};
}

static void keep_moment(Attempt *attempt) {
  const Sim *sim = attempt->playback.play->sim;
  Moment *moment = &attempt->moments[attempt->fired++ % KEPT_MOMENTS];
  arena_reset(&moment->store);
  moment->image =
      sim->balls.own >= SMALLEST_CROWD && !sim->props ? arena_copy(&sim->arena, &moment->store) : nullptr;
}

void attempt_step(Attempt *attempt, Input input) {
  if (input.fire) keep_moment(attempt);
  input = reel_add_input(&attempt->reel, input);
  play_step(attempt->playback.play, &input);
  reel_add_outcome(&attempt->reel, attempt->playback.play->sim);
}

// Only a change to the physics is part of the run.
static void apply_settings(Attempt *attempt) {
  Sim *sim = attempt->playback.play->sim;
  if (settings_same_physics(&sim->settings, &attempt->settings)) {
    sim->settings = attempt->settings;
    return;
  }
  reel_add_retuning(&attempt->reel, &attempt->settings);
  sim_retune(sim, &attempt->settings);
}

void attempt_retune(Attempt *attempt, const Settings *settings) {
  attempt->settings = *settings;
  if (!attempt_is_behind(attempt)) apply_settings(attempt);
}

bool attempt_take_back(Attempt *attempt, Vec3 *look) {
  Reel *reel = &attempt->reel;
  if (!reel_cut_last_shot(reel)) return false;
  *look = reel->beats.items[reel->beats.count].input.look;
  reel->last_hash = 0;
  Play *old = attempt->playback.play;
  Moment *moment = &attempt->moments[--attempt->fired % KEPT_MOMENTS];
  if (moment->image) {
    arena_restore(&old->sim->arena, moment->image);
    moment->image = nullptr;
    apply_settings(attempt);
  } else {
    attempt->playback = playback_of_reel(reel, old->sim->level, attempt->settings, attempt->simd);
    play_destroy(old);
  }
  return true;
}

void attempt_catch_up(Attempt *attempt, double deadline) {
  Playback *playback = &attempt->playback;
  while (playback->reel && clock_seconds() < deadline) {
    if (playback_step(playback)) continue;
    reel_retune(playback->reel, &playback->cursor, playback->play->sim);
    playback->reel = nullptr;
    apply_settings(attempt);
  }
}

const Reel *attempt_reel(Attempt *attempt) {
  attempt_catch_up(attempt, INFINITY);
  const Play *play = attempt->playback.play;
  Reel *reel = &attempt->reel;
  reel->shots = play->shots;
  reel->is_won = !isnan(play->won_at);
  reel->last_hash = reel->steps == play->sim->balls.step ? sim_hash(play->sim) : 0;
  return reel;
}
