// The same table of 10,000 colliding balls in Carom and in Chipmunk2D, a general engine, on one thread.
#include "../tests/support/rooms.h"
#include "base/clock.h"
#include "sim/footprint.h"
#include "sim/sim.h"

typedef struct {
  double seconds;
  int escaped;
} Result;

static Result run_carom(const Level *level, Room room) {
  Settings settings = settings_default();
  Sim *sim = sim_create(level, &settings, simd_best());
  double start = clock_seconds();
  for (int i = 0; i < STEPS_PER_SECOND; i++) sim_step(sim, &(Input){.look = vec3(0, 0, -1)});
  Result result = {clock_seconds() - start, 0};
  for (int i = 0; i < sim->balls.own; i++)
    result.escaped += !room_holds(room, ball_position(&sim->balls.items[i], sim_time(sim)));
  sim_destroy(sim);
  return result;
}

static void add_elastic(cpSpace *space, cpShape *shape) {
  cpShapeSetElasticity(cpSpaceAddShape(space, shape), 1);
}

// The process ends soon after, so the space is not taken apart.
static Result run_chipmunk(const Level *level, Room room, bool hashed, Arena *arena) {
  cpSpace *space = footprint_space();
  ARRAY(cpBody *) balls = {};
  for (const Object *o = level->objects.items; o < level->objects.items + level->objects.count; o++) {
    for (int i = 0; i < o->solids.count; i++)
      add_elastic(space, footprint_create(cpSpaceGetStaticBody(space), &o->solids.items[i], VEC3_ZERO));
    if (!object_is_ball(o)) continue;
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, to_floor(o->at));
    cpBodySetVelocity(body, to_floor(o->velocity));
    add_elastic(space, cpCircleShapeNew(body, o->radius, cpvzero));
    ARRAY_PUSH(arena, &balls, body);
  }
  if (hashed) cpSpaceUseSpatialHash(space, 4 * ROOM_BALL_RADIUS, 10 * room.balls);
  double start = clock_seconds();
  for (int i = 0; i < STEPS_PER_SECOND; i++) cpSpaceStep(space, STEP_SECONDS);
  Result result = {clock_seconds() - start, 0};
  for (int i = 0; i < balls.count; i++)
    result.escaped += !room_holds(room, from_floor(cpBodyGetPosition(balls.items[i])));
  return result;
}

int main() {
  const Room room = {1, true, 35, 10000, 200, 10};
  Problems problems = {};
  Level *level = level_parse(
      "room", arena_format(&problems.arena, "carom: 1\n%s", room_text(&problems.arena, room)), &problems);
  problems_print(&problems, stderr);
  if (!level) return 1;
  const Result results[] = {run_carom(level, room), run_chipmunk(level, room, false, &problems.arena),
                            run_chipmunk(level, room, true, &problems.arena)};
  const char *const engines[] = {"Carom", "Chipmunk2D, as it comes", "Chipmunk2D, with a spatial hash"};
  puts("| engine | ns per ball-step | escaped |\n|---|---|---|");
  for (int i = 0; i < COUNT_OF(results); i++)
    printf("| %s | %.0f | %d |\n", engines[i], results[i].seconds * 1e9 / STEPS_PER_SECOND / room.balls,
           results[i].escaped);
  return 0;
}
