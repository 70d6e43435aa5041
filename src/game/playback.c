#include "game/playback.h"

#include "base/clock.h"

bool playback_frame(Playback *playback) {
  Play *play = playback->play;
  const Sim *sim = play->sim;
  if (sim->balls.step >= playback->steps) return false;
  double due = lesser(floor((double)++playback->frames * STEPS_PER_SECOND / playback->frame_rate + 1e-9),
                      (double)playback->steps);
  double start = clock_seconds();
  while ((double)sim->balls.step < due) {
    Input input = playback->scripted ? script_input(&playback->script, sim) : (Input){.look = sim->player.look};
    play_step(play, &input);
  }
  playback->step_seconds += clock_seconds() - start;
  play_frame(play, sim->player.look, 1 / playback->frame_rate, 0);
  return true;
}
