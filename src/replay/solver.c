#include "replay/solver.h"

#include "replay/script.h"

constexpr int LONGEST_PLAN = 64;
constexpr int MOST_FALSE_HOPES = 12;
constexpr int MOST_BALLS_IN_FULL = 200;

constexpr double FIRST_SHOT_TIME = 0.5;

// Seconds to wait before looking again, while anything moves.
static const double WAITS[] = {0.5, 0.5, 1, 1, 2, 2, 4, 4};

// Returns when the shot has had its effect, or NAN if none is found.
static double add_shot(Arena *arena, const Surveyor *surveyor, Solving *solving, const Sim *now) {
  Survey survey = survey_take(arena, surveyor, &solving->plan, now);
  for (int i = 0; i < MOST_FALSE_HOPES; i++) {
    const AimWindow window = survey_best_window(&survey);
    if (!window.yield.changes) break;
    const Plan plan =
        plan_with_shot(arena, &solving->plan, now, survey_direction(&survey, window.column, window.row));
    Yield yield;
    const double done_at = plan_try_last_shot(&plan, now, &yield);
    if (yield.changes && yield.lights_target >= window.yield.lights_target) {
      solving->plan = plan;
      ARRAY_PUSH(arena, &solving->shots, (FoundShot){survey, window});
      return done_at;
    }
    survey_rule_out(&survey, window);
  }
  return NAN;
}

// Whether a shot could do something that a forecast does not see.
static bool is_worth_playing_in_full(const Sim *sim) {
  bool is_worth = sim->props || sim->balls.own;
  for (int i = 0; i < sim->triggers.count; i++)
    is_worth |= sim->course.parts.items[sim->triggers.items[i]].object->kind == OBJECT_PLATE;
  return is_worth && sim->balls.own <= MOST_BALLS_IN_FULL;
}

// Shots that are still in the air count too.
static Score final_score(const Plan *plan) {
  Sim *sim = plan_run(plan, script_duration(&plan->level, &plan->settings));
  const Score score = sim_score(sim);
  sim_destroy(sim);
  return score;
}

Solving solver_run(Arena *arena, Surveyor surveyor, Plan plan) {
  plan.level.solution.count = 0;
  Solving solving = {plan, .score = final_score(&plan)};
  Surveyor in_full = surveyor;
  in_full.in_full = true;
  in_full.step *= 3;
  double time = FIRST_SHOT_TIME;
  for (int waits = 0; solving.score.lit < solving.score.targets && solving.shots.count < LONGEST_PLAN;) {
    Sim *now = plan_run(&solving.plan, time);
    const bool is_last_try = waits == COUNT_OF(WAITS) || sim_is_still(now);
    double done_at = add_shot(arena, &surveyor, &solving, now);
    if (isnan(done_at) && waits == 0 && is_worth_playing_in_full(now))
      done_at = add_shot(arena, &in_full, &solving, now);
    sim_destroy(now);
    if (!isnan(done_at)) {
      time = ceil(2 * done_at + 1) / 2; // on a half second, and at least that much later
      waits = 0;
    } else if (is_last_try) {
      break;
    } else {
      time += WAITS[waits++];
    }
    solving.score = final_score(&solving.plan);
  }
  return solving;
}
