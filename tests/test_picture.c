// The renderer against the plain way of doing things: one exact ray cast for each pixel.
#include "game/camera.h"
#include "render/view.h"
#include "support/drawing.h"

constexpr int WIDTH = 97;
constexpr int HEIGHT = 65;

static Picture draw(Trial *t, Shading shading, Simd simd, int threads) {
  return trial_draw(t, (Drawing){WIDTH, HEIGHT, shading, simd, threads});
}

static Picture draw_plain(Trial *t) { return draw(t, SHADING_PLAIN, simd_best(), 1); }
static int middle(const Picture *picture) { return HEIGHT / 2 * picture->stride + WIDTH / 2; }
static Color color_at(const Picture *picture, int pixel) { return picture->colors[pixel] & COLOR_WHITE; }

// A field may overstate near a repeat's seam, so its steps are short.
static double march(const Field *field, Line ray, double range) {
  const bool has_seam = op_has_seam(field->tape.ops[0]);
  double depth = 0;
  for (int i = 0; i < 2000 && depth < range; i++) {
    double distance = field_distance(field, line_at(ray, depth));
    if (distance < 1e-4) return depth;
    depth += has_seam ? lesser(distance, 0.1) : distance;
  }
  return DEPTH_SKY;
}

static double true_depth(const Trial *t, Line ray) {
  int space = SPACE_OUTSIDE;
  if (t->level->worlds.count)
    return march(&t->level->worlds.items[0].field, ray, t->level->worlds.items[0].weather.range);
  Hit hit = query_cast(&t->sim->course, ray, RAY_RADIUS, 1000, &space);
  return hit.kind == HIT_NOTHING ? DEPTH_SKY : hit.touch.time;
}

// A pixel has a width, so a march may stop early where it passes that near a surface.
static bool is_right(const Trial *t, const View *view, Line ray, double depth, double truth) {
  if (fabs(depth / truth - 1) < 0.01) return true;
  return t->level->worlds.count && depth < truth &&
         field_distance(&t->level->worlds.items[0].field, line_at(ray, depth)) < view_pixel_size(view) * depth;
}

static void assert_true_depths(Trial *t) {
  View view = {camera_vantage(t->play, CAMERA_OF_LEVEL, (double)WIDTH / HEIGHT).camera, WIDTH, HEIGHT};
  double *depths = ARENA_NEW(&t->arena, double, WIDTH *HEIGHT);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++) depths[y * WIDTH + x] = true_depth(t, view_ray(&view, x + 0.5, y + 0.5));
  for (Simd simd = 0; simd < SIMD_COUNT && simd_supported(simd); simd++) {
    Picture picture = draw(t, SHADING_PLAIN, simd, 2);
    int wrong = 0;
    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++)
        wrong += !is_right(t, &view, view_ray(&view, x + 0.5, y + 0.5), picture.depths[y * picture.stride + x],
                           depths[y * WIDTH + x]);
    assert_that(wrong < WIDTH * HEIGHT / 500, "%d pixels are wrong on %s:\n%s", wrong, simd_name(simd),
                t->text);
  }
}

static const char *vector_text(Arena *arena, Vec3 v) {
  return arena_format(arena, "[%g, %g, %g]", v.x, v.y, v.z);
}

static const char *random_placing(Arena *arena, Random *random, double reach) {
  const char *at = vector_text(arena, random_point(random, reach));
  return arena_format(arena, "at: %s, rotate: %s", at, vector_text(arena, random_point(random, 90)));
}

// With `estimates` false, the distance bound holds for all of it.
static const char *random_shape(Arena *arena, Random *random, int depth, bool estimates) {
  static const char *const PRIMITIVES[] = {
      "sphere: {radius: {swing: [1.2, 2]}",
      "box: {size: [2, 1, 3], round: 0.2",
      "capsule: {from: [0, -1, 0], to: [1, 1, 0], radius: 0.4",
      "cylinder: {radius: 0.8, height: 2",
      "torus: {radius: 1.3, tube: 0.3",
      "menger: {size: 2.5, depth: 2",
      "cone: {top: 0.2, height: 3",
      "ellipsoid: {size: [4, 1, 2]",
      "prism: {sides: 5, height: 2",
      "octahedron: {radius: 1.5",
      "intersect: {of: [{sphere: {radius: 2}}, {terrain: {height: 2, period: 2}}]",
      "intersect: {of: [{box: {size: [3, 3, 3]}}, {gyroid: {period: 2, thickness: 0.3}}]",
      "mandelbulb: {radius: 1.5, depth: 2",
      "mandelbox: {size: 3, depth: 3"};
  static const char *const OPERATORS[] = {"scale: {by: [0.6, 1.5, 1]",
                                          "scale: {by: 1.4",
                                          "mirror: {normal: [1, 1, 0]",
                                          "twist: {rate: 40",
                                          "bend: {rate: -15",
                                          "onion: {thickness: 0.3",
                                          "array: {copies: [2, 1, 2], every: [2, 3]",
                                          "ring: {copies: 3, smooth: 0.3"};
  static const char *const COMBINATIONS[] = {"union", "union", "subtract", "intersect"};
  const char *placing = random_placing(arena, random, 1);
  if (depth == 0)
    return arena_format(arena, "{%s, %s}}",
                        PRIMITIVES[random_below(random, COUNT_OF(PRIMITIVES) - (estimates ? 0 : 2))], placing);
  const char *first = random_shape(arena, random, depth - 1, estimates);
  if (random_below(random, 2))
    return arena_format(arena, "{%s, %s, of: %s}}", OPERATORS[random_below(random, COUNT_OF(OPERATORS))],
                        placing, first);
  const char *kind = COMBINATIONS[random_below(random, depth == 1 ? 4 : 3)],
             *second = random_shape(arena, random, depth - 1, estimates);
  return arena_format(arena, "{%s: {%s, smooth: %g, of: [%s, %s]}}", kind, placing,
                      0.5 * random_below(random, 2), first, second);
}

#define INSIDE "objects: [{sphere: {radius: 30, inside: w, color: lime}}]\n"

static Trial *enter_random_world(void **state, uint64_t seed) {
  Random random = {seed, 0};
  Arena arena = {};
  const char *shape = random_shape(&arena, &random, 3, seed % 3 == 2);
  if (seed % 3 == 0) shape = arena_format(&arena, "{repeat: {every: [24, 0, 24], of: %s}}", shape);
  Trial *t = trial_begin(state,
                         "camera: {at: [3, 4, 8], look_at: [0, 0, 0]}\n" INSIDE
                         "worlds: {w: {range: 25, shape: {union: {of: [{plane: {at: [0, -3, 0]}}, %s]}}}}\n",
                         shape);
  arena_free(&arena);
  return t;
}

TRIAL_TEST(pruned_worlds_look_as_the_whole_field_does) {
  for (uint64_t seed = 0; seed < 60; seed++) assert_true_depths(enter_random_world(state, seed));
}

// Each is cast at in closed form, or is marched past a seam. The last overhangs its cell.
TRIAL_TEST(thin_and_lopsided_repeats_look_as_the_whole_field_does) {
  const char *const shapes[] = {
      "torus: {rotate: [25, 0, 10], radius: 1.1, tube: 0.1}",
      "intersect: {of: [{torus: {radius: 1, tube: 0.4}}, {box: {at: [0.5, 0, 0], size: [1.5, 0.6, 3], round: "
      "0.1}}]}",
      "subtract: {of: [{torus: {radius: 0.9, tube: 0.4}}, {sphere: {at: [1, 0.3, 0], radius: 0.5}}]}",
      "subtract: {of: [{box: {size: [2, 2, 2]}}, {cylinder: {radius: 0.8, height: 3}}, {box: {size: [3, 1.6, "
      "1.6]}}]}",
      "menger: {size: 2, depth: 2, rotate: [0, 30, 0]}",
      "ellipsoid: {rotate: [0, 0, 40], size: [3, 0.4, 1]}",
      "cone: {at: [1, 0, 0.9], radius: 0.4, height: 2}",
      "union: {of: [{capsule: {from: [-2, 0, 0], to: [2, 0, 0], radius: 0.08}}, {cylinder: {radius: 0.08, "
      "height: 4}}]}"};
  for (int i = 0; i < 2 * COUNT_OF(shapes); i++)
    assert_true_depths(trial_begin(state,
                                   "camera: {at: [1.4, 1.6, 1.5], look_at: [5, 0, -7], fov: 40}\n" INSIDE
                                   "worlds: {w: {range: 14, shape: {repeat: {every: [3, %d, 3], of: {%s}}}}}\n",
                                   3 * (i % 2), shapes[i / 2]));
}

TRIAL_TEST(no_field_changes_faster_than_the_point_moves) {
  Random random = {1, 0};
  for (uint64_t seed = 1; seed < 600; seed += 3) {
    const Field *field = &enter_random_world(state, seed)->level->worlds.items[0].field;
    for (int i = 0; i < 300; i++) {
      Vec3 from = random_point(&random, 3), to = vec3_along(from, random_direction(&random), 0.05);
      assert_near(field_distance(field, from), field_distance(field, to), 0.05 + 1e-6);
    }
  }
}

TRIAL_TEST(a_fields_extent_holds_all_of_it) {
  Random random = {2, 0};
  int solid = 0;
  for (int i = 0; i < 200; i++) {
    Arena arena = {};
    const Field *field =
        &trial_begin(state, "worlds: {w: {shape: %s}}\n", random_shape(&arena, &random, 2, true))
             ->level->worlds.items[0]
             .field;
    arena_free(&arena);
    Bounds extent = field_extent(field->ops.items, field->ops.count);
    for (int j = 0; j < 300; j++) {
      Vec3 point = random_point(&random, 4);
      solid += field_distance(field, point) < 0;
      assert_true(field_distance(field, point) > -1e-5 || bounds_distance_squared(&extent, point) == 0);
    }
  }
  assert_true(solid > 1000);
}

// Where a distance is understated, an onion's skin is thicker than it says. Each is 0.05 deep at [2.5, 0, 0].
TRIAL_TEST(a_twist_keeps_all_of_a_thickened_onion) {
  static const char *const ONIONS[] = {
      "thickness: 0.2, of: {ellipsoid: {size: [4, 0.4, 0.4]}}",
      "thickness: 0.2, of: {scale: {by: [10, 1, 1], of: {sphere: {radius: 0.2}}}}",
      "thickness: 2.1, of: {prism: {sides: 3, radius: 0.5, rotate: [0, 180, 0]}}",
      "thickness: 2.1, of: {octahedron: {radius: 0.76794919}}",
      "thickness: 2.62, of: {cone: {at: [0, 0.15, 0], radius: 0.4, height: 0.3}}"};
  for (int i = 0; i < COUNT_OF(ONIONS); i++) {
    const Field *plain =
        &trial_begin(state, "worlds: {w: {shape: {onion: {%s}}}}\n", ONIONS[i])->level->worlds.items[0].field;
    const Bounds extent = field_extent(plain->ops.items, plain->ops.count);
    assert_near(field_distance(plain, vec3(2.5, 0, 0)), -0.05, 1e-5);
    assert_that(extent.high.x > 2.5, "%s ends at %g", ONIONS[i], extent.high.x);
    Trial *t = trial_begin(state, "worlds: {w: {shape: {twist: {rate: 0, of: {onion: {%s}}}}}}\n", ONIONS[i]);
    assert_near(field_distance(&t->level->worlds.items[0].field, vec3(2.5, 0, 0)), -0.05, 1e-5);
  }
}

TRIAL_TEST(each_shape_has_the_distance_of_its_formula) {
  const struct {
    const char *shape;
    double distance;
  } cases[] = {// from [3, 4, 0]
               {"sphere: {radius: 2}", 3},
               {"box: {size: [2, 2, 2]}", sqrt(13)},
               {"box: {size: [2, 2, 2], round: 1}", 4},
               {"capsule: {from: [0, 0, 0], to: [0, 9, 0], radius: 1}", 2},
               {"cylinder: {radius: 2, height: 2}", sqrt(10)},
               {"torus: {radius: 3, tube: 1}", 3},
               {"plane: {normal: [3, 4, 0]}", 5},
               {"menger: {size: 2, depth: 2}", sqrt(13)},
               {"gyroid: {period: 1, thickness: 0.2}", -0.1},
               {"repeat: {every: [2.5, 4, 0], of: {sphere: {radius: 0.25}}}", 0.25},
               {"union: {smooth: 1, of: [{plane: {}}, {plane: {}}]}", 3.75},
               {"subtract: {of: [{plane: {}}, {sphere: {radius: 11}}]}", 6},
               {"cone: {at: [3, 0, 0], top: 1, height: 2}", 3},
               {"ellipsoid: {at: [3, 0, 0], size: [9, 2, 9]}", 3},
               {"prism: {sides: 3, radius: 2, height: 9}", 2},
               {"octahedron: {radius: 1}", 6 / sqrt(3)},
               {"terrain: {height: 0}", 4},
               {"scale: {by: 2, of: {sphere: {}}}", 3},
               {"onion: {thickness: 1, of: {sphere: {radius: 7}}}", 1.5},
               {"mirror: {normal: [-1, 0, 0], of: {sphere: {at: [-3, 0, 0]}}}", 3},
               {"ring: {copies: 4, of: {sphere: {at: [0, 0, 3]}}}", 3},
               {"array: {copies: [3, 1, 1], every: [3, 0], of: {sphere: {}}}", 3},
               {"twist: {rate: 0, of: {sphere: {radius: 4}}}", 1},
               {"intersect: {of: [{plane: {}}, {sphere: {radius: 3}}]}", 4},
               {"plane: {at: [1, 0, 0], rotate: [0, 0, -90]}", 2}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Trial *t = trial_begin(state, "worlds: {w: {shape: {%s}}}\n", cases[i].shape);
    assert_near(field_distance(&t->level->worlds.items[0].field, vec3(3, 4, 0)), cases[i].distance, 1e-5);
  }
}

TRIAL_TEST(solids_are_drawn_where_rays_meet_them) {
  static const char *const SOLIDS[] = {"box: {size: [3, 1, 2]", "sphere: {radius: 0.8",
                                       "capsule: {from: [0, 0, 0], to: [0, 2, 1]"};
  for (uint64_t seed = 0; seed < 6; seed++) {
    Random random = {seed, 0};
    Arena arena = {};
    const char *objects = "";
    for (int i = 0; i < 12; i++)
      objects =
          arena_format(&arena, "%s- %s, %s}\n", objects, SOLIDS[i % 3], random_placing(&arena, &random, 4));
    Trial *t = trial_begin(state,
                           "%s\nobjects:\n" FLOOR
                           "- wall: {points: [[-9, 9], [-3, -9], [9, -9]], height: 3, thickness: 0.4}\n- "
                           "panel: {corners: [[2, 0, 20], [2, 5, 0], [9, 0, 0]]}\n%s",
                           seed % 3 ? "camera: {at: [0, 2.1, 9], look_at: [1, 0, 0], fov: 80}"
                                    : "camera: {at: [0.03, 15, 0.02], look_at: [0.03, 0, 0.02]}",
                           objects);
    arena_free(&arena);
    assert_true_depths(t);
  }
}

#define RED_ORB                                                                                                \
  "worlds: {w: {sky: blue, sun: [0, 0, 1], ambient: 0.2, shape: {sphere: {at: [0, 0, -9], radius: 1, color: "  \
  "red}}}}\n"

TRIAL_TEST(every_kind_of_shell_shows_its_world_up_to_the_skin_and_not_beyond) {
  const char *const shells[] = {"box: {size: [4, 4, 4]", "sphere: {radius: 2",
                                "capsule: {from: [0, 0, -1], to: [0, 0, 1], radius: 1"};
  const double places[] = {0, 1.999, -1.999, 2.001, 7};
  for (int i = 0; i < COUNT_OF(shells) * COUNT_OF(places); i++) {
    double z = places[i / 3];
    Picture picture = draw_plain(
        trial_begin(state, "camera: {at: [0, 0, %g]}\nobjects: [{%s, inside: w, color: lime}}]\n" RED_ORB, z,
                    shells[i % 3]));
    assert_near(picture.depths[middle(&picture)], z < 2 ? z + 8 : z - 2, z < 2 ? 0.03 : 1e-3);
    assert_int_equal(color_at(&picture, middle(&picture)) & (z < 2 ? COLOR_WHITE : 0xff00ff),
                     z < 2 ? 0xff0000 : 0);
    if (z < 2) assert_int_equal(color_at(&picture, 0), 0x0000ff);
  }
}

TRIAL_TEST(a_world_turns_with_its_shell) {
  Picture picture =
      draw_plain(trial_begin(state, "camera: {at: [10, 0, 0], look_at: [0, 0, 0]}\nobjects: [{box: {at: [10, "
                                    "0, 0], rotate: [0, 90, 0], inside: w}}]\n" RED_ORB));
  assert_near(picture.depths[middle(&picture)], 8, 0.03);
  assert_int_equal(color_at(&picture, middle(&picture)), 0xff0000);
}

TRIAL_TEST(things_within_a_shell_mix_with_its_world_by_depth) {
  for (int z = -5; z > -20; z -= 10) {
    Picture picture =
        draw_plain(trial_begin(state,
                               "camera: {at: [0, 0, 0]}\nobjects: [{sphere: {radius: 30, inside: w}}, {box: "
                               "{at: [0, 0, %d]}}, {box: {at: [0, 0, -2], size: [99, 1, 1]}}]\n" RED_ORB,
                               z));
    assert_near(picture.depths[middle(&picture)], z == -5 ? 4.5 : 8, 0.03);
  }
}

static int beside_middle(const Picture *picture) { return middle(picture) + WIDTH / 5; }

TRIAL_TEST(an_opening_is_seen_through_from_both_sides) {
  const char *const shells[] = {"box: {size: [4, 4, 4]", "sphere: {radius: 2"};
  for (int i = 0; i < COUNT_OF(shells); i++) {
    char text[256];
    snprintf(text, sizeof text,
             "objects: [{%s, inside: w, openings: [{at: [0, 0, 2], radius: 0.4}]}}, {box: {at: [0, 0, 12]}}]",
             shells[i]);
    Picture picture = draw_plain(trial_begin(state, "camera: {at: [0, 0, 5]}\n%s\n" RED_ORB, text));
    assert_near(picture.depths[middle(&picture)], 13, 0.1);
    assert_near(picture.depths[beside_middle(&picture)], 3.4, 0.4);
    picture = draw_plain(trial_begin(state, "camera: {at: [0, 0, 0], look_at: [0, 0, 1]}\n%s\n" RED_ORB, text));
    assert_near(picture.depths[middle(&picture)], 11.5, 1e-3);
    assert_int_equal(color_at(&picture, beside_middle(&picture)), 0x0000ff);
  }
}

TRIAL_TEST(a_camera_within_a_solid_sees_out_of_it) {
  Picture picture =
      draw_plain(trial_begin(state, "camera: {at: [0, 0, -8.3], look_at: [0, 0, 0]}\n" INSIDE RED_ORB));
  assert_int_equal(color_at(&picture, middle(&picture)), 0x0000ff);
}

// How much of a channel the middle pixel gains when a world has one thing more.
static int gain(void **state, const char *world_key, const char *shape_key, int channel) {
  int values[2];
  for (int i = 0; i < 2; i++) {
    Trial *t = trial_begin(state,
                           "camera: {at: [0, 2, 5], look_at: [0, 0, 0]}\n" INSIDE
                           "worlds: {w: {sky: blue, %s shape: {union: {of: [{plane: {%s color: gray}}, "
                           "{sphere: {at: [0, 4, -10], radius: 2, color: red}}]}}}}\n",
                           i ? world_key : "", i ? shape_key : "");
    Picture picture = draw(t, SHADING_FULL, simd_best(), 1);
    values[i] = color_channel(color_at(&picture, middle(&picture)), channel);
  }
  return values[1] - values[0];
}

TRIAL_TEST(lamps_fog_glow_and_mirrors_each_show) {
  assert_true(gain(state, "lights: [{at: [0, 1, 0], color: lime}],", "", 1) > 40);
  assert_int_equal(gain(state, "lights: [{at: [0, 1, 0], color: lime}],", "", 0), 0);
  assert_true(gain(state, "fog: 0.3,", "", 2) > 40 && gain(state, "fog: 0.3,", "", 0) < -20);
  assert_true(gain(state, "", "glow: 1,", 0) > 30);
  assert_true(gain(state, "", "mirror: 1,", 1) < -80 && gain(state, "", "mirror: 1,", 2) < -80 &&
              gain(state, "", "mirror: 1,", 0) > -30);
}

TRIAL_TEST(plain_shading_is_lamberts_law) {
  Picture picture = draw_plain(trial_begin(
      state, "sun: [0, 3, 4]\nambient: 0.25\ncamera: {at: [0, 0, 5]}\nobjects: [{box: {color: '#ff8000'}}]\n"));
  double light = pow(0.25 + 0.75 * 0.8, 1 / 2.2);
  Color color = color_at(&picture, middle(&picture));
  assert_vec3(vec3(color_channel(color, 0), color_channel(color, 1), color_channel(color, 2)),
              vec3(255 * light, 128 * light, 0), 1);
}

TRIAL_TEST(full_shading_casts_shadows) {
  int greens[2];
  for (int i = 0; i < 2; i++) {
    Trial *t = trial_begin(state,
                           "sun: [0, 1, 0]\ncamera: {at: [0, 1, 5], look_at: [0, 0, 0]}\nobjects:\n" FLOOR
                           "- box: {at: [%d, 3, 0]}\n",
                           3 * i);
    Picture picture = draw(t, SHADING_FULL, simd_best(), 1);
    greens[i] = color_channel(color_at(&picture, middle(&picture)), 1);
  }
  assert_true(greens[0] + 20 < greens[1]);
}

TRIAL_TEST(the_picture_does_not_depend_on_the_thread_count) {
  Trial *t = enter_random_world(state, 3);
  Picture one = draw(t, SHADING_FULL, simd_best(), 1), five = draw(t, SHADING_FULL, simd_best(), 5);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      assert_int_equal(one.colors[y * one.stride + x], five.colors[y * one.stride + x]);
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(pruned_worlds_look_as_the_whole_field_does),
      trial_test(thin_and_lopsided_repeats_look_as_the_whole_field_does),
      trial_test(no_field_changes_faster_than_the_point_moves),
      trial_test(a_fields_extent_holds_all_of_it),
      trial_test(a_twist_keeps_all_of_a_thickened_onion),
      trial_test(each_shape_has_the_distance_of_its_formula),
      trial_test(solids_are_drawn_where_rays_meet_them),
      trial_test(every_kind_of_shell_shows_its_world_up_to_the_skin_and_not_beyond),
      trial_test(a_world_turns_with_its_shell),
      trial_test(things_within_a_shell_mix_with_its_world_by_depth),
      trial_test(an_opening_is_seen_through_from_both_sides),
      trial_test(a_camera_within_a_solid_sees_out_of_it),
      trial_test(lamps_fog_glow_and_mirrors_each_show),
      trial_test(plain_shading_is_lamberts_law),
      trial_test(full_shading_casts_shadows),
      trial_test(the_picture_does_not_depend_on_the_thread_count),
  };
  return cmocka_run_group_tests_name("picture", tests, nullptr, nullptr);
}
