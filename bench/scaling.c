// The cost of a ball's step as a room gains balls, and then as it gains walls. The room grows to keep the
// density the same, so any change in the cost is the engine's own.
#include "../tests/support/rooms.h"
#include "base/clock.h"
#include "sim/sim.h"

constexpr int WARM_UP_STEPS = 30;
constexpr int STEPS = 60;
constexpr int TRIES = 3;

static double time_once(const Level *level) {
  Settings settings = settings_default();
  Sim *sim = sim_create(level, &settings, simd_best());
  Input input = {.look = vec3(0, 0, -1)};
  for (int i = 0; i < WARM_UP_STEPS; i++) sim_step(sim, &input);
  double start = clock_seconds();
  for (int i = 0; i < STEPS; i++) sim_step(sim, &input);
  double nanoseconds = (clock_seconds() - start) * 1e9 / STEPS / sim->balls.own;
  sim_destroy(sim);
  return nanoseconds;
}

// The best of a few tries, as noise only ever adds time.
static double nanoseconds_per_ball_step(Room room) {
  Problems problems = {};
  Level *level = level_parse(
      "room", arena_format(&problems.arena, "carom: 1\n%s", room_text(&problems.arena, room)), &problems);
  double best = NAN;
  for (int i = 0; level && i < TRIES; i++) best = lesser(best, time_once(level));
  problems_print(&problems, stderr);
  problems_clear(&problems);
  level_free(level);
  return best;
}

// There are about 3 balls or 0.2 walls to each square or cubic metre.
static void print_row(bool flat, bool of_balls) {
  printf("| %s, %s |", flat ? "2D" : "3D",
         of_balls ? "balls, with a wall for every 50" : "walls, with 200 balls");
  for (int count = 100; count <= 100000; count *= 10) {
    double radius = pow(count * (of_balls ? 0.145 : 3.5), flat ? 0.5 : 1 / 3.0);
    printf(" %.0f |", nanoseconds_per_ball_step(
                          (Room){1, flat, radius, of_balls ? count : 200, of_balls ? count / 50 : count, 10}));
    fflush(stdout);
  }
  putchar('\n');
}

int main() {
  puts("| ns per ball-step | 100 | 1,000 | 10,000 | 100,000 |\n|---|---|---|---|---|");
  for (int row = 0; row < 4; row++) print_row(row % 2 == 0, row < 2);
  return 0;
}
