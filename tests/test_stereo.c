// A picture for each eye, and the reticle's choices of filter and depth.
#include "game/screen.h"
#include "game/stereo.h"
#include "support/drawing.h"

constexpr int WIDTH = 640;
constexpr int HEIGHT = 360;

typedef bool Shade(Color color);

static bool is_red(Color color) { return color_channel(color, 0) > 120 && color_channel(color, 1) < 70; }
static bool is_blue(Color color) { return color_channel(color, 2) > 120 && color_channel(color, 0) < 70; }
static bool is_white(Color color) { return color_channel(color, 0) > 200 && color_channel(color, 1) > 200; }

// The middle of all such pixels near the middle row, for the left eye less that for the right.
static double disparity(const Picture *both, Shade *is_wanted) {
  double sums[2] = {}, counts[2] = {};
  for (int y = HEIGHT / 3; y < 2 * HEIGHT / 3; y++)
    for (int x = 0; x < WIDTH; x++)
      if (is_wanted(both->colors[y * both->stride + x]))
        sums[2 * x / WIDTH] += x % (WIDTH / 2), counts[2 * x / WIDTH]++;
  assert_true(counts[0] > 0 && counts[1] > 0);
  return sums[0] / counts[0] - sums[1] / counts[1];
}

static const Picture *draw(Screen *screen, Trial *trial) {
  screen_set_level(screen, trial->level);
  play_frame(trial->play, trial->play->look, 1, 0);
  screen_draw_play(screen, trial->play, (Showing){}, &(Notices){}, WIDTH, HEIGHT);
  return screen_picture(screen);
}

// A mesh and a world's own ball stand 4 m off, and the wall that the reticle covers 8 m.
#define TWO_BALLS                                                                                              \
  "ambient: 1\nsettings: {aim.preview: 0}\nplayer: {at: [0, 0, 0], fly: true, look_at: [0, 0, "                \
  "-1]}\nobjects:\n"                                                                                           \
  "- sphere: {at: [-20, 0, 0], radius: %g, inside: dark}\n- sphere: {at: [-0.8, 0, -4], radius: 0.2, color: "  \
  "red}\n"                                                                                                     \
  "worlds:\n  dark:\n    sky: black\n    ambient: 1\n    shape: {union: {of: [{sphere: {at: [20.8, 0, -4], "   \
  "radius: 0.2, color: blue}}, {box: {at: [20, 0, -9], size: [30, 30, 2], color: black}}]}}\n"

TRIAL_TEST(meshes_worlds_and_the_reticle_have_the_disparity_of_their_depths) {
  Trial *t = trial_begin(state, TWO_BALLS, 40.0);
  trial_set(t, "picture.stereo=side-by-side");
  trial_set(t, "picture.eye_distance=0.1");
  Screen screen = screen_create(1, simd_best());
  assert_true(screen_open_typeface(&screen));
  const double at_one_metre = 0.1 * HEIGHT / 2 / tan(radians_of(t->sim->settings.picture.fov / 2));
  const Picture *both = draw(&screen, t);
  assert_near(disparity(both, is_red), at_one_metre / 4, 0.6);
  assert_near(disparity(both, is_blue), at_one_metre / 4, 0.6);
  assert_near(disparity(both, is_white), at_one_metre, 1);
  trial_set(t, "reticle.at_depth=true");
  assert_near(disparity(draw(&screen, t), is_white), at_one_metre / 8, 1);
  screen_destroy(&screen);
}

TRIAL_TEST(with_a_skin_between_them_both_eyes_are_in_the_world_of_the_head) {
  for (int inside = 0; inside < 2; inside++) {
    Trial *t = trial_begin(state, TWO_BALLS, inside ? 20.01 : 19.99);
    const Vantage head = camera_vantage(t->play, CAMERA_FIRST_PERSON, 1);
    assert_int_equal(head.space != SPACE_OUTSIDE, inside);
    for (int side = -1; side <= 1; side += 2) {
      const Vantage eye = stereo_eye(t->play, head, side);
      assert_true(eye.space == head.space &&
                  course_space_at(&t->sim->course, eye.camera.pose.at) == head.space &&
                  side * eye.camera.pose.at.x > 0.005);
    }
  }
}

TEST(an_anaglyph_has_the_left_eye_in_red_and_the_sphere_in_the_display) {
  Arena arena = {};
  Picture eye = picture_create(&arena, 16, 1, PICTURE_COLORS),
          both = picture_create(&arena, 16, 1, PICTURE_COLORS);
  eye.colors[10] = eye.colors[4] = COLOR_WHITE;
  stereo_merge(STEREO_ANAGLYPH, &eye, -1, 4, &both);
  eye.colors[10] = eye.colors[4] = 0;
  eye.colors[6] = COLOR_WHITE;
  stereo_merge(STEREO_ANAGLYPH, &eye, 1, 4, &both);
  assert_true(both.colors[8] == COLOR_WHITE && both.colors[2] == 0xff0000);
  arena_free(&arena);
}

// In degrees, once it has settled behind a steady turn.
static double one_euro_lag(double degrees_a_second, double beta) {
  Reticle reticle = reticle_on(vec3(0, 0, -1));
  Vec3 aim = reticle.direction;
  for (int i = 0; i < 3000; i++) {
    aim = camera_turned(aim, degrees_a_second / 1000, 0);
    reticle = reticle_filter_one_euro(reticle, aim, (OneEuro){2, beta}, 0.001);
  }
  return degrees_of(acos(vec3_dot(aim, reticle.direction)));
}

// A low pass trails by its time constant, 1 / (2π·cutoff).
TEST(the_one_euro_filter_trails_less_the_faster_the_aim_turns) {
  assert_near(one_euro_lag(5, 0) / 5, 1 / (2 * PI * 2), 0.001);
  assert_near(one_euro_lag(5, 0.2) / 5, 1 / (2 * PI * 3), 0.001);
  assert_near(one_euro_lag(40, 0.2) / 40, 1 / (2 * PI * 10), 0.001);
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(meshes_worlds_and_the_reticle_have_the_disparity_of_their_depths),
      trial_test(with_a_skin_between_them_both_eyes_are_in_the_world_of_the_head),
      cmocka_unit_test(an_anaglyph_has_the_left_eye_in_red_and_the_sphere_in_the_display),
      cmocka_unit_test(the_one_euro_filter_trails_less_the_faster_the_aim_turns),
  };
  return cmocka_run_group_tests_name("stereo", tests, nullptr, nullptr);
}
