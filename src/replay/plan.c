#include "replay/plan.h"

#include "base/hash.h"
#include "level/solution.h"
#include "replay/script.h"

static void run_until(Sim *sim, Script *script, double time) {
  while (sim_time(sim) + TOLERANCE < time) script_step(script, sim);
}

Sim *plan_run(const Plan *plan, double time) {
  Sim *sim = sim_create(&plan->level, &plan->settings, plan->simd);
  run_until(sim, &(Script){}, time);
  return sim;
}

Plan plan_with_shot(Arena *arena, const Plan *plan, const Sim *now, Vec3 direction) {
  Action shot = action_at(round(sim_time(now) * 100) / 100);
  shot.look_at = vec3_along(now->player.head, direction, 10);
  shot.fire = true;
  for (int i = 0; i < 3; i++) shot.look_at.axis[i] = round(shot.look_at.axis[i] * 1000) / 1000 + 0.0;
  Plan longer = *plan;
  const int count = plan->level.solution.count;
  longer.level.solution.items = ARENA_NEW(arena, Action, count + 1);
  for (int i = 0; i <= count; i++)
    longer.level.solution.items[i] = i < count ? plan->level.solution.items[i] : shot;
  longer.level.solution.count++;
  return longer;
}

// A lever that is thrown back is no headway, so only its first change counts.
Yield yield_of(const Sim *before, const Part *after) {
  Yield yield = {};
  for (int i = 0; i < before->course.parts.count; i++) {
    const Part *was = &before->course.parts.items[i];
    const bool is_switched = was->on != after[i].on && isinf(was->changed_at);
    if (!is_switched && (!was->object->material->breaks || was->hits == after[i].hits)) continue;
    yield.changes = (uint32_t)hash_add(yield.changes, (uint64_t)i) | 1;
    yield.lights_target |= was->object->kind == OBJECT_TARGET;
  }
  return yield;
}

double plan_try_last_shot(const Plan *plan, const Sim *before, Yield *yield) {
  Sim *sim = sim_create(&plan->level, &plan->settings, plan->simd);
  Script script = {};
  double changed_at = sim_time(before);
  run_until(sim, &script, changed_at);
  *yield = (Yield){};
  for (int tenths = 1;
       tenths <= 10 * lesser(plan->settings.shot.seconds, PLAN_LONGEST_SHOT) && !yield->lights_target;
       tenths++) {
    run_until(sim, &script, sim_time(before) + tenths / 10.0);
    const Yield now = yield_of(before, sim->course.parts.items);
    if (now.changes != yield->changes) changed_at = sim_time(sim);
    *yield = now;
  }
  sim_destroy(sim);
  return changed_at;
}
