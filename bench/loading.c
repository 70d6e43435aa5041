// How long models and worlds take to load and to draw, as they grow. Pictures are 1280×720, on all cores.
#include <stdlib.h>
#include <unistd.h>

#include "../tests/support/meshes.h"
#include "base/clock.h"
#include "base/hash.h"
#include "base/text.h"
#include "game/screen.h"

constexpr int FRAMES = 7;

typedef struct {
  Screen screen;
  Picture picture;
  Problems problems;
} Easel;

static double milliseconds_since(double start) { return (clock_seconds() - start) * 1e3; }

// The first picture also pays for the shadows of all that stands still.
typedef struct {
  double load, first, steady;
} Timing;

static Timing time_level(Easel *easel, LevelSource source, Level **loaded) {
  double start = clock_seconds();
  Level *level = *loaded = level_read(&source, &easel->problems);
  if (!level) {
    problems_print(&easel->problems, stderr);
    exit(EXIT_FAILURE);
  }
  Settings settings = settings_default();
  Play *play = play_create(level, &settings, simd_best());
  screen_set_level(&easel->screen, level);
  Timing timing = {milliseconds_since(start), 0, INFINITY};
  for (int i = 0; i < FRAMES; i++) {
    start = clock_seconds();
    screen_draw_still(&easel->screen, play, SHADING_FULL, &easel->picture);
    if (i == 0) timing.first = milliseconds_since(start);
    timing.steady = lesser(timing.steady, milliseconds_since(start));
  }
  play_destroy(play);
  return timing;
}

static void time_model(Easel *easel, const char *path, int triangles) {
  Level *levels[2];
  Timing timings[2];
  if (!write_lumpy_ball(path, triangles)) exit(EXIT_FAILURE);
  for (int inside = 0; inside < 2; inside++) {
    const char *text = arena_format(&easel->problems.arena,
                                    "carom: 1\ncamera: {at: [0, 10, %d]}\nworlds: {w: {shape: {plane: "
                                    "{}}}}\nobjects: [{model: {file: %s, height: 20, inside: w}}]\n",
                                    inside ? 0 : 24, path);
    timings[inside] = time_level(easel,
                                 (LevelSource){"model", &(Draft){"model", {text, strlen(text)}}, 1,
                                               .previous = inside ? levels[0] : nullptr},
                                 &levels[inside]);
  }
  printf("| %d | %.0f | %.1f | %.1f | %.1f |\n", triangles, timings[0].load, timings[1].load, timings[0].steady,
         timings[1].steady);
  for (int i = 0; i < 2; i++) level_free(levels[i]);
}

// They stand on a plain, about 3 m apart.
static const char *world_text(Arena *arena, int shapes) {
  static const char *const KINDS[] = {"sphere: {radius: 0.8", "box: {size: [1, 3, 1]", "torus: {radius: 0.9",
                                      "cone: {height: 3"};
  char *bytes;
  size_t size;
  FILE *text = open_memstream(&bytes, &size);
  Random random = {1, 0};
  fputs("carom: 1\ncamera: {at: [0, 6, 0], look_at: [0, 0, -15]}\nobjects: [{sphere: {radius: 15, inside: "
        "w}}]\nworlds: {w: {shape: {union: {of: [{plane: {}}",
        text);
  for (int i = 1; i < shapes; i++) {
    double reach = 1.5 * sqrt(shapes), x = random_between(&random, -reach, reach),
           z = random_between(&random, -reach, reach);
    fprintf(text, ",\n  {%s, at: [%.2f, 1, %.2f], rotate: [%d, %d, 0], color: '#%06x'}}",
            KINDS[i % COUNT_OF(KINDS)], x, z - 15, i % 40, i % 360,
            (unsigned)hash_add(0, (uint64_t)i) & COLOR_WHITE);
  }
  fputs("]}}}}\n", text);
  fclose(text);
  const char *kept = arena_format(arena, "%s", bytes);
  free(bytes);
  return kept;
}

// Four kinds of object in turn, each on a line of its own.
static void time_objects(Problems *problems, int count) {
  Scroll text = {};
  scroll_add(&problems->arena, &text, "carom: 1\nobjects:\n");
  for (int i = 0; i < count; i++) {
    const char *at = arena_format(&problems->arena, "[%d.25, 1, %d.5]", 3 * (i % 300), 3 * (i / 300));
    const char *const keys[] = {
        "box: {size: [1, 2, 1], rotate: [0, 30, 0], color: '#aabbcc', at: ",
        "sphere: {radius: 0.3, material: felt, at: ", "ball: {at: ", "wall: {points: [[0, 1, 0], "};
    scroll_add(&problems->arena, &text, "- %s%s%s}\n", keys[i % 4], at, i % 4 == 3 ? "]" : "");
  }
  double lap = clock_seconds();
  Level *level = level_parse("objects", scroll_text(&text), problems);
  printf("| %d | %.0f |\n", level ? level->objects.count : 0, 1000 * clock_lap(&lap));
  level_free(level);
}

int main() {
  Easel easel = {.screen = screen_create(0, simd_best())};
  easel.picture = picture_create(&easel.problems.arena, 1280, 720, PICTURE_COLORS);
  char folder[] = "/tmp/carom-bench-XXXXXX";
  if (!mkdtemp(folder)) return EXIT_FAILURE;
  const char *path = arena_format(&easel.problems.arena, "%s/ball.ply", folder);
  puts("| triangles | load ms | reload ms | frame from outside ms | frame from inside ms "
       "|\n|---|---|---|---|---|");
  for (int triangles = 1000; triangles <= 1000000; triangles *= 10) time_model(&easel, path, triangles);
  puts("\n| shapes | load ms | first frame ms | later frames ms |\n|---|---|---|---|");
  const int counts[] = {1, 50, 500, 5000};
  for (int i = 0; i < COUNT_OF(counts); i++) {
    const char *text = world_text(&easel.problems.arena, counts[i]);
    Level *level;
    Timing timing = time_level(
        &easel, (LevelSource){"world", &(Draft){"world", {text, strlen(text)}}, .draft_count = 1}, &level);
    printf("| %d | %.1f | %.1f | %.1f |\n", counts[i], timing.load, timing.first, timing.steady);
    level_free(level);
  }
  puts("\n| objects | load ms |\n|---|---|");
  for (int count = 1000; count <= 100'000; count *= 10) time_objects(&easel.problems, count);
  return unlink(path) != 0 || rmdir(folder) != 0;
}
