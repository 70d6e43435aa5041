// The look of the game. Each level in tests/pictures is held against the picture beside it, which `make
// pictures` draws afresh.
#include <SDL_image.h>
#include <glob.h>

#include "support/drawing.h"
#include "ui/image.h"

static Color pixel_of(const Picture *picture, int x, int y) { return picture->colors[y * picture->stride + x]; }

static Picture load_picture(Arena *arena, const char *path) {
  SDL_Surface *surface = IMG_Load(path);
  assert_that(surface, "%s", SDL_GetError());
  Picture picture = picture_create(arena, surface->w, surface->h, PICTURE_COLORS);
  SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                    IMAGE_FORMAT, picture.colors, picture.stride * (int)sizeof(Color));
  SDL_FreeSurface(surface);
  return picture;
}

static int count_unlike(const Picture *a, const Picture *b, int tolerance) {
  int unlike = 0;
  for (int y = 0; y < a->height; y++)
    for (int x = 0; x < a->width; x++)
      unlike += color_distance(pixel_of(a, x, y), pixel_of(b, x, y)) > tolerance;
  return unlike;
}

TRIAL_TEST(each_instruction_set_draws_the_reference_pictures) {
  glob_t levels;
  assert_int_equal(glob("tests/pictures/*.yaml", 0, nullptr, &levels), 0);
  for (size_t i = 0; i < levels.gl_pathc; i++) {
    const char *path = levels.gl_pathv[i];
    Trial *t = trial_load(state, path);
    trial_run(t, 1);
    Picture kept = load_picture(&t->arena, arena_format(&t->arena, "%.*s.png", (int)strlen(path) - 5, path));
    for (Simd simd = 0; simd < SIMD_COUNT && simd_supported(simd); simd++) {
      Picture drawn = trial_draw(t, (Drawing){kept.width, kept.height, SHADING_FULL, simd, 2});
      int unlike = count_unlike(&kept, &drawn, 5);
      assert_that(unlike < kept.width * kept.height / 100, "%d pixels differ in %s on %s", unlike, path,
                  simd_name(simd));
    }
  }
  globfree(&levels);
}

// Unsmoothed, a shallow edge would stay in one row for many columns, and then jump a whole pixel.
TRIAL_TEST(a_slanted_edge_climbs_in_small_steps) {
  Trial *t = trial_begin(
      state, "sky: black\nambient: 1\nsun: [0, 0, 1]\ncamera: {at: [0, 0, 3], fov: 20}\n"
             "objects: [{box: {at: [0, -2, 0], size: [9, 4, 0], rotate: [0, 0, 5], color: gray}}]\n");
  Picture picture = trial_draw(t, (Drawing){160, 64, SHADING_FULL, simd_best(), 1});
  double last = NAN;
  for (int x = 20; x < 140; x++) {
    double covered = 0;
    for (int y = 20; y < 44; y++)
      covered +=
          pow((double)color_channel(pixel_of(&picture, x, y), 1) / color_channel(pixel_of(&picture, x, 44), 1),
              2.2);
    assert_false(fabs(covered - last) > 0.45);
    last = covered;
  }
}

TRIAL_TEST(a_far_floor_does_not_shimmer_as_the_eye_moves) {
  const char *const patterns[] = {"checker: 0.5", "mottle: 0.5"};
  for (int i = 0; i < COUNT_OF(patterns); i++) {
    constexpr int WIDTH = 128;
    Color rows[2][WIDTH];
    for (int moved = 0; moved < 2; moved++) {
      Trial *t =
          trial_begin(state, "camera: {at: [%g, 1.6, %g]}\nobjects: [{box: {size: [900, 0, 900], %s}}]\n",
                      0.23 * moved, 0.37 * moved, patterns[i]);
      Picture picture = trial_draw(t, (Drawing){WIDTH, 96, SHADING_FULL, simd_best(), 1});
      for (int x = 0; x < WIDTH; x++) rows[moved][x] = pixel_of(&picture, x, 53);
    }
    for (int x = 0; x < WIDTH; x++) assert_in_range(color_distance(rows[0][x], rows[1][x]), 0, 2);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(each_instruction_set_draws_the_reference_pictures),
      trial_test(a_slanted_edge_climbs_in_small_steps),
      trial_test(a_far_floor_does_not_shimmer_as_the_eye_moves),
  };
  return cmocka_run_group_tests_name("look", tests, nullptr, nullptr);
}
