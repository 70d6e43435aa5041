#include "game/playback.h"

#include "base/clock.h"

Playback playback_of_reel(const Reel *reel, const Level *level, Settings own, Simd simd) {
  const Settings settings = reel_settings(reel, own);
  Play *play = play_create(level, &settings, simd);
  play_place_player(play, reel->is_moved ? reel->head : play->sim->player.head, reel->look);
  return (Playback){play, 60, reel->steps, .reel = reel};
}

bool playback_is_over(const Playback *playback) {
  return playback->has_diverged || playback->play->sim->balls.step >= playback->steps;
}

bool playback_step(Playback *playback) {
  if (playback_is_over(playback)) return false;
  Sim *sim = playback->play->sim;
  const Input input = playback->reel       ? reel_input(playback->reel, &playback->cursor, sim)
                      : playback->scripted ? script_input(&playback->script, sim)
                                           : (Input){.look = sim->player.look};
  play_step(playback->play, &input);
  playback->has_diverged = playback->reel && !reel_agrees(playback->reel, sim);
  return true;
}

bool playback_frame(Playback *playback) {
  if (playback_is_over(playback)) return false;
  const Sim *sim = playback->play->sim;
  const double due = floor((double)++playback->frames * STEPS_PER_SECOND / playback->frame_rate + 1e-9),
               start = clock_seconds();
  while ((double)sim->balls.step < due && playback_step(playback)) continue;
  playback->step_seconds += clock_seconds() - start;
  play_frame(playback->play, sim->player.look, 1 / playback->frame_rate, 0);
  return true;
}
