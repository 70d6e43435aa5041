// The cost of a bogie's step, and of a frame from the cab, on a short line and on a long one.
#include "base/clock.h"
#include "game/screen.h"

constexpr int CARS = 4;
constexpr int FRAMES = 9;

// It winds gently, in sections of 100 m with a joint every 12.5 m.
static Level *line_of(int kilometres, Problems *problems) {
  const char section[] = "*left, *right, *right, *left, ";
  size_t length = sizeof section - 1, sections = 10 * (size_t)kilometres;
  char *pieces = arena_take(&problems->arena, sections * length + 1, 1);
  for (size_t i = 0; i < sections; i++) snprintf(pieces + i * length, sizeof section, "%s", section);
  return level_parse(
      "line",
      arena_format(&problems->arena,
                   "carom: 1\nplayer: {look_at: [0, 0, 30]}\nobjects:\n- train: {at: [0, 0, 30], speed: 40, "
                   "cars: %d, aboard: true}\n"
                   "- track: {joints: 12.5, pieces: [{straight: {length: 40}}, &left {curve: {radius: 143, "
                   "angle: 10}}, &right {curve: {radius: 143, angle: -10}}, *right, *left, %s]}\n",
                   CARS, pieces),
      problems);
}

static void print_row(Screen *screen, int kilometres) {
  Problems problems = {};
  Level *level = line_of(kilometres, &problems);
  problems_print(&problems, stderr);
  if (!level) return;
  Settings settings = settings_default();
  Play *play = play_create(level, &settings, simd_best());
  Picture picture = picture_create(&problems.arena, 1280, 720, PICTURE_COLORS);
  screen_set_level(screen, level);
  double step = INFINITY, frame = INFINITY;
  for (int i = 0; i < FRAMES; i++) {
    double start = clock_seconds();
    for (int j = 0; j < STEPS_PER_SECOND; j++) play_step(play, &(Input){.look = vec3(0, 0, 1)});
    step = lesser(step, (clock_seconds() - start) / STEPS_PER_SECOND / (2 * CARS));
    play_frame(play, vec3(0, 0, 1), 1, 0);
    for (int again = 0; again < 2; again++) {
      start = clock_seconds();
      screen_draw_still(screen, play, SHADING_FULL, &picture);
      frame = lesser(frame, clock_seconds() - start);
    }
  }
  printf("| %d | %.0f | %.1f |\n", kilometres, play->sim->course.trains.items[0].derailed ? NAN : step * 1e9,
         frame * 1e3);
  play_destroy(play);
  level_free(level);
  problems_clear(&problems);
}

int main() {
  Screen screen = screen_create(0, simd_best());
  puts("| km of track | ns per bogie-step | ms per frame from the cab |\n|---|---|---|");
  for (int kilometres = 1; kilometres <= 100; kilometres *= 10) print_row(&screen, kilometres);
  screen_destroy(&screen);
  return 0;
}
