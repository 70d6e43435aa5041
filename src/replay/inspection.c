#include "replay/inspection.h"

#include "replay/script.h"

// A ball that is placed by eye may sink in by this share of its radius, and is pushed out unnoticed.
constexpr double FORGIVEN_OVERLAP = 0.1;

// Steps of one ball or part, and bounces. A check that took more would seem to hang.
constexpr double MOST_WORK = 1e8;

static void warn_within(Problems *problems, Mark mark, const char *who, Nearest nearest) {
  if (!nearest.collider)
    problems_warning(problems, mark, "%s starts inside the solid part of a shell's world", who);
  else
    problems_warning(problems, mark, "%s starts inside the %s of line %d", who,
                     OBJECT_TABLE.kinds[nearest.collider->object->kind].name,
                     nearest.collider->object->mark.line);
}

static void inspect_balls(const Sim *sim, Problems *problems) {
  const Object *warned = nullptr;
  for (int i = 0; i < sim->balls.own; i++) {
    const Ball *ball = &sim->balls.items[i];
    if (ball->object == warned) continue;
    const double room = ball->radius * (1 - FORGIVEN_OVERLAP);
    const Nearest nearest = query_nearest(&sim->course, ball->space, ball_position(ball, 0), room);
    if (nearest.near.gap >= room || (nearest.collider && nearest.collider->layer == LAYER_FLOOR)) continue;
    warn_within(problems, ball->object->mark, ball->is_drone ? "this drone" : "this ball", nearest);
    warned = ball->object;
  }
}

// The legs step up out of anything low, so only the head and the waist count. One who flies is only a head.
static void inspect_player(const Sim *sim, Problems *problems) {
  const Viewpoint *start = sim->level->player;
  if (!start->mark.source || sim->player.train != NO_TRAIN) return;
  const double below_head[] = {0, EYE_HEIGHT * 0.7};
  for (int i = 0; i < (start->fly ? 1 : COUNT_OF(below_head)); i++) {
    const Nearest nearest = query_nearest(&sim->course, sim->player.space,
                                          vec3_along(start->at, VEC3_UP, -below_head[i]), PLAYER_RADIUS);
    if (nearest.near.gap > 0) continue;
    warn_within(problems, start->mark, "the player", nearest);
    return;
  }
}

void inspect_start(const Sim *sim, Problems *problems) {
  inspect_player(sim, problems);
  inspect_balls(sim, problems);
  inspect_railway(sim, problems);
}

static const Object *first_unlit(const Sim *sim) {
  for (int i = 0; i < sim->triggers.count; i++) {
    const Part *part = &sim->course.parts.items[sim->triggers.items[i]];
    if (part->object->kind == OBJECT_TARGET && !part->on) return part->object;
  }
  return nullptr;
}

void inspect_solution(Sim *sim, Problems *problems) {
  const Level *level = sim->level;
  if (!level->solution.count) return;
  const Mark mark = level->solution.items[0].mark;
  const double end = script_duration(level, &sim->settings),
               per_step = sim->balls.count + sim->course.parts.count;
  Script script = {};
  while (first_unlit(sim) && sim_time(sim) < end) {
    if (per_step * (double)sim->balls.step + 10.0 * (double)sim->balls.events > MOST_WORK) {
      problems_warning(problems, mark,
                       "the solution is too long to check here; `carom sim --solution` plays it all");
      return;
    }
    script_step(&script, sim);
  }
  const Score score = sim_score(sim);
  if (score.lit < score.targets)
    problems_warning(
        problems, mark,
        "the solution does not win: it lights %d of %d, and misses the target of line %d; try `carom solve`",
        score.lit, score.targets, first_unlit(sim)->mark.line);
}
