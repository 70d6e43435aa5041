// From a run's inputs to the few actions of a level's `solution`.
#include "level/solution.h"
#include "replay/reel.h"
#include "replay/script.h"

// A grain of 0 leaves it exact.
static Vec3 rounded(Vec3 v, double grain) {
  for (int i = 0; grain > 0 && i < 3; i++) v.axis[i] = round(v.axis[i] / grain) / round(1 / grain) + 0.0;
  return v;
}

// Where the head looks matters only at a shot. A walk is written when it has changed by over 20 grains.
static bool find_action(Action *action, const Input *input, Input *written, Vec3 head, double grain) {
  const bool turns = vec3_distance(input->move, written->move) > 20 * grain ||
                     vec3_is_zero(input->move) != vec3_is_zero(written->move),
             throttles = fabs(input->throttle - written->throttle) > 20 * grain;
  if (turns) action->move = written->move = rounded(input->move, grain);
  if (throttles) action->throttle = written->throttle = rounded(vec3_all(input->throttle), grain).x;
  if (input->fire) action->look_at = rounded(vec3_along(head, input->look, 10), grain);
  if (input->use != written->use) action->use = input->use ? USE_HOLD : USE_RELEASE;
  if (input->brake != written->brake) action->brake = input->brake ? USE_HOLD : USE_RELEASE;
  written->use = input->use;
  written->brake = input->brake;
  action->fire = input->fire;
  action->jump = input->jump;
  action->throw_switch = input->throw_switch;
  action->rerail = input->rerail;
  return turns || throttles || input->fire || input->jump || input->throw_switch || input->rerail ||
         action->use != USE_UNCHANGED || action->brake != USE_UNCHANGED;
}

static Transcript transcribe(Arena *arena, const Reel *reel, Sim *sim, double grain) {
  Transcript actions = {};
  ReelCursor cursor = {};
  Input written = {};
  while (sim->balls.step < reel->steps && !score_wins(sim_score(sim))) {
    Input input = reel_input(reel, &cursor, sim), felt = input;
    if (!sim->course.trains.count) felt.throttle = 0, felt.brake = false;
    Action action = action_at(floor(sim_time(sim) * 1000 + 1e-6) / 1000);
    if (find_action(&action, &felt, &written, sim->player.head, grain)) ARRAY_PUSH(arena, &actions, action);
    sim_step(sim, &input);
  }
  // A solution is followed only for one shot's time after its last action.
  if (!actions.count || actions.items[actions.count - 1].time + sim->settings.shot.seconds < sim_time(sim))
    ARRAY_PUSH(arena, &actions, action_at(ceil(sim_time(sim))));
  return actions;
}

static bool wins(Level level, Transcript actions, const Settings *settings, Simd simd) {
  level.solution.items = actions.items;
  level.solution.count = actions.count;
  Sim *sim = sim_create(&level, settings, simd);
  Script script = {};
  while (!score_wins(sim_score(sim)) && sim_time(sim) < script_duration(&level, settings))
    script_step(&script, sim);
  const bool is_won = score_wins(sim_score(sim));
  sim_destroy(sim);
  return is_won;
}

Transcript reel_transcribe(Arena *arena, const Reel *reel, const Level *level, Simd simd) {
  const double grains[] = {0.01, 0.001, 1e-6, 0};
  const Settings settings = level_settings(level);
  for (int i = 0; i < COUNT_OF(grains) && reel_is_fair(reel, level); i++) {
    Sim *sim = sim_create(level, &settings, simd);
    const Transcript actions = transcribe(arena, reel, sim, grains[i]);
    sim_destroy(sim);
    if (wins(*level, actions, &settings, simd)) return actions;
  }
  return (Transcript){};
}
