#include "replay/script.h"

// Times are typed in decimals, so one that is meant to fall on a step may be a hair after it.
static bool is_due(const Action *action, const Sim *sim) { return action->time <= sim_time(sim) + TOLERANCE; }

Input script_input(Script *script, const Sim *sim) {
  const Level *level = sim->level;
  Input input = {.look = sim->player.look};
  // A step fires one ball at most, so whatever follows a shot waits for the next.
  while (!input.fire && script->next < level->solution.count &&
         is_due(&level->solution.items[script->next], sim)) {
    const Action *action = &level->solution.items[script->next++];
    if (!isnan(action->look_at.x))
      input.look = vec3_unit_or(vec3_sub(action->look_at, sim->player.head), input.look);
    if (!isnan(action->move.x)) script->move = action->move;
    if (action->use != USE_UNCHANGED) script->use = action->use == USE_HOLD;
    input.fire = action->fire;
    input.jump |= action->jump;
    input.throw_switch |= action->throw_switch;
    input.rerail |= action->rerail;
    script->throttle = first_given(action->throttle, script->throttle);
    if (action->brake != USE_UNCHANGED) script->brake = action->brake == USE_HOLD;
  }
  input.move = script->move;
  input.use = script->use;
  input.throttle = script->throttle;
  input.brake = script->brake;
  return input;
}

void script_step(Script *script, Sim *sim) {
  const Input input = script_input(script, sim);
  sim_step(sim, &input);
}

double script_duration(const Level *level, const Settings *settings) {
  const double longest_wait = 60;
  return (level->solution.count ? level->solution.items[level->solution.count - 1].time : 0) +
         lesser(settings->shot.seconds, longest_wait);
}
