#include "game/attempt.h"

#include "base/clock.h"

void attempt_begin(Attempt *attempt, const Level *level, const Settings *settings, Simd simd,
                   const Line *carried) {
  Play *play = play_create(level, settings, simd);
  const bool is_moved =
      carried && play->sim->player.train == NO_TRAIN && !vec3_coincide(carried->point, play->sim->player.head);
  if (carried)
    play_place_player(play, is_moved ? vec3_add(carried->point, VEC3_ZERO) : play->sim->player.head,
                      carried->direction);
  *attempt = (Attempt){reel_begin(play->sim), {.play = play}, simd};
  attempt->reel.is_moved = is_moved;
}

void attempt_end(Attempt *attempt) {
  play_destroy(attempt->playback.play);
  reel_free(&attempt->reel);
  *attempt = (Attempt){};
}

void attempt_step(Attempt *attempt, Input input) {
  input = reel_add_input(&attempt->reel, input);
  play_step(attempt->playback.play, &input);
  reel_add_outcome(&attempt->reel, attempt->playback.play->sim);
}

void attempt_retune(Attempt *attempt, const Settings *settings) {
  attempt_catch_up(attempt, INFINITY);
  reel_add_retuning(&attempt->reel, settings);
  sim_retune(attempt->playback.play->sim, settings);
}

bool attempt_take_back(Attempt *attempt, Vec3 *look) {
  Reel *reel = &attempt->reel;
  if (!reel_cut_last_shot(reel)) return false;
  Play *old = attempt->playback.play;
  *look = reel->beats.items[reel->beats.count].input.look;
  reel->last_hash = 0;
  attempt->playback = playback_of_reel(reel, old->sim->level, old->sim->settings, attempt->simd);
  play_destroy(old);
  return true;
}

void attempt_catch_up(Attempt *attempt, double deadline) {
  Playback *playback = &attempt->playback;
  while (playback->reel && clock_seconds() < deadline) {
    if (playback_step(playback)) continue;
    reel_retune(playback->reel, &playback->cursor, playback->play->sim);
    playback->reel = nullptr;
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
