// Model files of each format, written by the tests themselves, as solids and as shells.
#include <assimp/cexport.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stdlib.h>

#include "game/screen.h"
#include "support/folder.h"
#include "support/meshes.h"
#include "support/trial.h"
#include "ui/image.h"

typedef struct {
  void *folder, *trial;
} Bench;

#define MODEL_TEST(name) static void name(void **state)
#define model_test(name) cmocka_unit_test_setup_teardown(name, open_bench, close_bench)

static int open_bench(void **state) {
  Bench *bench = *state = calloc(1, sizeof(Bench));
  return bench ? folder_make(&bench->folder) : -1;
}

static int close_bench(void **state) {
  Bench *bench = *state;
  int status = trial_end(&bench->trial) | folder_remove(&bench->folder);
  free(bench);
  return status;
}

static Arena *arena_of(Bench *bench) { return &((Folder *)bench->folder)->arena; }
static const char *path_of(Bench *bench, const char *name) {
  return arena_format(arena_of(bench), "%s/%s", getenv("F"), name);
}

// A 4 m cube as OBJ text, wound outwards, without its first few faces.
static const char *cube_text(Bench *bench, const char *name, Vec3 centre, int left_out) {
  const char *const faces[] = {"-8 -7 -5 -6", "-4 -2 -1 -3", "-8 -4 -3 -7",
                               "-6 -5 -1 -2", "-8 -6 -2 -4", "-7 -3 -1 -5"},
                    *text = arena_format(arena_of(bench), "o %s\n", name);
  for (int i = 0; i < 8; i++)
    text = arena_format(arena_of(bench), "%sv %g %g %g\n", text, centre.x + (i & 4 ? 2 : -2),
                        centre.y + (i & 2 ? 2 : -2), centre.z + (i & 1 ? 2 : -2));
  for (int i = left_out; i < 6; i++) text = arena_format(arena_of(bench), "%sf %s\n", text, faces[i]);
  return text;
}

static Trial *play(Bench *bench, const char *model_keys, const char *more) {
  folder_write(bench->folder, "level.yaml",
               arena_format(arena_of(bench),
                            "carom: 1\nambient: 1\nworlds: {w: {sky: blue, shape: {plane: {at: [0, -9, "
                            "0]}}}}\nobjects:\n- model: {%s}\n%s",
                            model_keys, more));
  return trial_load(&bench->trial, path_of(bench, "level.yaml"));
}

static void assert_bounds(const Trial *t, Vec3 low, Vec3 high) {
  assert_vec3(object_bounds(&t->level->objects.items[0]).low, low, 1e-5);
  assert_vec3(object_bounds(&t->level->objects.items[0]).high, high, 1e-5);
}

static Picture draw(Trial *t) {
  Screen screen = screen_create(1, simd_best());
  Picture picture = picture_create(&t->arena, 41, 41, PICTURE_COLORS | PICTURE_DEPTHS);
  screen_set_level(&screen, t->level);
  screen_draw_still(&screen, t->play, SHADING_PLAIN, &picture);
  screen_destroy(&screen);
  return picture;
}

static Color color_at(Picture picture, int x, int y) {
  return picture.colors[y * picture.stride + x] & COLOR_WHITE;
}

MODEL_TEST(every_format_gives_the_same_cube) {
  const char *const formats[][2] = {{"gltf2", "a.gltf"}, {"glb2", "a.GLB"}, {"glb2", "a.vrm"},
                                    {"stlb", "a.stl"},   {"ply", "a.ply"},  {"collada", "a.dae"}};
  folder_write(((Bench *)*state)->folder, "a.obj", cube_text(*state, "cube", vec3(1, 2, 3), 0));
  const struct aiScene *scene = aiImportFile(path_of(*state, "a.obj"), aiProcess_Triangulate);
  for (int i = 0; i < COUNT_OF(formats); i++) {
    assert_int_equal(aiExportScene(scene, formats[i][0], path_of(*state, formats[i][1]), 0), aiReturn_SUCCESS);
    Trial *t = play(*state, arena_format(arena_of(*state), "file: %s", formats[i][1]), "");
    assert_bounds(t, vec3(-1, 0, 1), vec3(3, 4, 5));
    assert_true(t->level->models.items[0]->body.faces_out);
  }
  aiReleaseImport(scene);
}

MODEL_TEST(an_fbx_files_unit_and_up_axis_count) {
  folder_write(((Bench *)*state)->folder, "a.fbx",
               "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
               "GlobalSettings: {\nProperties70: {\nP: \"UpAxis\", \"int\", \"Integer\", \"\",2\nP: "
               "\"UnitScaleFactor\", \"double\", \"Number\", \"\",2.54\n}\n}\n"
               "Objects: {\nGeometry: 1, \"Geometry::a\", \"Mesh\" {\nVertices: *9 {\na: "
               "0,0,0,100,0,0,0,0,200\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
               "Model: 2, \"Model::a\", \"Mesh\" {\nVersion: 232\n}\n}\nConnections: {\nC: \"OO\",2,0\nC: "
               "\"OO\",1,2\n}\n");
  assert_bounds(play(*state, "file: a.fbx", ""), VEC3_ZERO, vec3(2.54, 5.08, 0));
}

MODEL_TEST(height_scale_and_up_place_a_model) {
  folder_write(((Bench *)*state)->folder, "a.obj", cube_text(*state, "cube", vec3(100, 200, 300), 0));
  assert_bounds(play(*state, "file: a.obj, height: 20, at: [1, 2, 3]", ""), vec3(-9, 2, -7), vec3(11, 22, 13));
  assert_bounds(play(*state, "file: a.obj, scale: [-1, 0.5, 1]", ""), vec3(-102, 99, 298), vec3(-98, 101, 302));
  assert_bounds(play(*state, "file: a.obj, up: z", ""), vec3(98, 298, -202), vec3(102, 302, -198));
}

// One triangle, (0, 0, 0) (1, 0, 0) (0, 1, 0), wholly bound to joint 0 if it is skinned.
#define GLTF(nodes, attributes)                                                                                \
  "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}], \"nodes\": " nodes ", "   \
  "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0" attributes "}}]}], "                      \
  "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}, "           \
  "{\"bufferView\": 0, \"byteOffset\": 36, \"componentType\": 5121, \"count\": 3, \"type\": \"VEC4\"}, "       \
  "{\"bufferView\": 0, \"byteOffset\": 48, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC4\"}, "       \
  "{\"bufferView\": 0, \"byteOffset\": 96, \"componentType\": 5126, \"count\": 1, \"type\": \"MAT4\"}], "      \
  "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 160}], \"buffers\": [{\"uri\": \"a.bin\", "               \
  "\"byteLength\": 160}]}"

MODEL_TEST(mirrored_nodes_stay_wound_outwards_and_skins_stand_at_rest) {
  const float numbers[40] = {[3] = 1,  [7] = 1,  [12] = 1, [16] = 1, [20] = 1,
                             [24] = 1, [29] = 1, [34] = 1, [39] = 1};
  FILE *file = fopen(path_of(*state, "a.bin"), "wb");
  assert_that(file && fwrite(numbers, sizeof numbers, 1, file) == 1 && fclose(file) == 0,
              "cannot write the buffer");
  folder_write(
      ((Bench *)*state)->folder, "a.gltf",
      GLTF("[{\"translation\": [5, 0, 0], \"children\": [1]}, {\"mesh\": 0, \"scale\": [-2, 1, 1]}]", ""));
  Trial *t = play(*state, "file: a.gltf", "");
  assert_bounds(t, vec3(3, 0, 0), vec3(5, 1, 0));
  Triangle face = mesh_triangle(&t->level->models.items[0]->mesh, 0);
  assert_true(triangle_normal(&face).z > 0 && t->level->models.items[0]->mesh.vertices.items[0].normal[2] > 0);
  folder_write(
      ((Bench *)*state)->folder, "a.gltf",
      GLTF("[{\"children\": [1, 2]}, {\"mesh\": 0, \"skin\": 0, \"translation\": [9, 9, 9]}, {\"name\": "
           "\"hip\", \"translation\": [0, 3, 0]}], \"skins\": [{\"joints\": [2], \"inverseBindMatrices\": 3}]",
           ", \"JOINTS_0\": 1, \"WEIGHTS_0\": 2"));
  assert_bounds(play(*state, "file: a.gltf", ""), vec3(0, 3, 0), vec3(1, 4, 0));
}

MODEL_TEST(a_texture_is_found_and_lies_the_right_way_up) {
  Picture texture = picture_create(arena_of(*state), 30, 20, PICTURE_COLORS);
  for (int y = 0; y < 20; y++)
    for (int x = 0; x < 30; x++)
      texture.colors[y * texture.stride + x] = y >= 10 ? 0x0000ff : x < 15 ? 0xff0000 : 0x00ff00;
  assert_true(image_save_png(&texture, path_of(*state, "skin.png")));
  folder_write(((Bench *)*state)->folder, "a.mtl", "newmtl m\nKd 1 1 1\nmap_Kd C:\\Users\\artist\\skin.png\n");
  folder_write(((Bench *)*state)->folder, "a.obj",
               "mtllib a.mtl\nusemtl m\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 "
               "1\nf 1/1 2/2 3/3 4/4\n");
  Picture picture = draw(play(*state, "file: a.obj", "camera: {at: [0, 0, 1], fov: 90}"));
  assert_true(color_at(picture, 10, 10) == 0xff0000 && color_at(picture, 30, 10) == 0x00ff00 &&
              color_at(picture, 20, 30) == 0x0000ff);
}

MODEL_TEST(a_model_is_solid_unless_it_is_scenery) {
  folder_write(((Bench *)*state)->folder, "a.obj", cube_text(*state, "cube", VEC3_ZERO, 0));
  for (int solid = 0; solid < 2; solid++) {
    Trial *t = play(*state, solid ? "file: a.obj, scale: [-3, 0.5, 1]" : "file: a.obj, solid: false",
                    "- ball: {at: [-3, 4.1, 0], velocity: [900, -900, 0]}\n");
    trial_run(t, 0.1);
    assert_vec3(trial_velocity(t, 0), vec3(900, solid ? 900 : -900, 0), 1e-6);
    assert_int_equal(trial_ball(t, 0)->bounces, solid);
  }
}

MODEL_TEST(no_ball_leaves_a_fine_mesh) {
  assert_true(write_lumpy_ball(path_of(*state, "a.ply"), 5000));
  Trial *t = play(*state, "file: a.ply, scale: 3, motion: {spin: 20}",
                  "- ball: {at: [0, 0, 0], copies: [3, 3, 3], scatter: 300}\n");
  trial_run(t, 0.5);
  for (int i = 0; i < 27; i++)
    assert_true(vec3_length(trial_position(t, i)) < 3.1 && trial_ball(t, i)->bounces > 5);
}

MODEL_TEST(the_winding_number_agrees_with_the_plain_answer) {
  assert_true(write_lumpy_ball(path_of(*state, "a.ply"), 5000));
  const Body *body = &play(*state, "file: a.ply", "")->level->models.items[0]->body;
  Random random = {1, 0};
  for (int i = 0; i < 2000; i++) {
    Vec3 point = random_point(&random, 1.3);
    if (fabs(vec3_length(point) - 1) > 0.06)
      assert_near(body_winding(body, point), vec3_length(point) < 1, 0.05);
  }
}

MODEL_TEST(a_shell_may_be_mirrored_holed_or_made_of_overlapping_parts) {
  const char *const files[] = {cube_text(*state, "a", VEC3_ZERO, 0), cube_text(*state, "a", VEC3_ZERO, 1),
                               arena_format(arena_of(*state), "%s%s", cube_text(*state, "a", VEC3_ZERO, 0),
                                            cube_text(*state, "b", vec3(0, 0.5, -1), 0))};
  for (int i = 0; i < 2 * COUNT_OF(files); i++) {
    folder_write(((Bench *)*state)->folder, "a.obj", files[i / 2]);
    Trial *t = play(*state, i % 2 ? "file: a.obj, inside: w" : "file: a.obj, inside: w, scale: [-1, 1, 1]",
                    "- ball: {at: [-5, 0.3, 0], velocity: [10, 0, 0]}\n- ball: {at: [0, 1, 6], velocity: [0, "
                    "0, -9000]}\ncamera: {at: [0, 0, 1]}\n");
    assert_int_equal(color_at(draw(t), 20, 5), 0x0000ff);
    trial_run(t, 0.5);
    assert_true(trial_ball(t, 0)->space == 1 && t->events[EVENT_SKIN] == 3);
    trial_run(t, 0.5);
    assert_that(trial_ball(t, 0)->space == 0 && t->events[EVENT_SKIN] == 4 && t->events[EVENT_BOUNCE] == 0,
                "case %d: %d crossings and %d bounces", i, t->events[EVENT_SKIN], t->events[EVENT_BOUNCE]);
  }
}

MODEL_TEST(what_is_not_skin_pokes_inside) {
  folder_write(((Bench *)*state)->folder, "a.obj",
               arena_format(arena_of(*state), "%s%s", cube_text(*state, "collar", vec3(0, 0, -3), 0),
                            cube_text(*state, "body", VEC3_ZERO, 0)));
  Picture picture = draw(play(*state, "file: a.obj, inside: w, skin: Body", "camera: {at: [0, 0, 1]}"));
  assert_near(picture.depths[20 * picture.stride + 20], 2, 1e-4);
}

MODEL_TEST(a_reload_keeps_the_models_that_have_not_changed) {
  folder_write(((Bench *)*state)->folder, "a.obj", cube_text(*state, "cube", VEC3_ZERO, 0));
  const Level *first = play(*state, "file: a.obj", "- model: {file: a.obj, at: [9, 0]}\n")->level;
  assert_int_equal(first->models.count, 1);
  for (int changed = 0; changed < 2; changed++) {
    Problems problems = {};
    if (changed) folder_write(((Bench *)*state)->folder, "a.obj", cube_text(*state, "cube", VEC3_ZERO, 1));
    Level *second = level_read(&(LevelSource){.path = first->path, .previous = first}, &problems);
    assert_int_equal(second->models.items[0] == first->models.items[0], !changed);
    level_free(second);
  }
}

MODEL_TEST(a_bad_model_is_named_with_its_cause) {
  Folder *folder = ((Bench *)*state)->folder;
  const char *const cases[][3] = {
      {"true", "file: gone.glb", "gone.glb`: No such file"},
      {"mkdir $F/a.stl", "file: a.stl", "not a plain file"},
      {": >$F/a.glb", "file: a.glb", "a.glb`: "},
      {"echo glTFxxxxxxxxxxxxxxxxxxxxxxxxxx >$F/a.vrm", "file: a.vrm", "a.vrm`: "},
      {"printf 'v 0 0 0\\nv 1 0 0\\nl 1 2\\n' >$F/a.obj", "file: a.obj", "no triangles"},
      {"printf 'v nan 0 0\\nv 1 0 0\\nv 0 1 0\\nf 1 2 3\\n' >$F/a.obj", "file: a.obj", "not a number"},
      {"cp assets/cat.obj $F", "file: cat.obj, inside: w, skin: tail", "`tail`; it has `body`, `head`"},
      {"true", "file: cat.obj, scale: 100000", "`height`"}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    folder_write(folder, "level.yaml",
                 arena_format(&folder->arena,
                              "carom: 1\nworlds: {w: {shape: {box: {}}}}\nobjects:\n- model: {%s}\n",
                              cases[i][1]));
    Outcome outcome = folder_run(folder, "%s; $CAROM check $F/level.yaml", cases[i][0]);
    assert_int_equal(outcome.status, 1);
    assert_mentions(outcome.err, "level.yaml:4:");
    assert_mentions(outcome.err, cases[i][2]);
  }
}

MODEL_TEST(a_pipe_that_a_model_names_counts_as_missing) {
  Folder *folder = ((Bench *)*state)->folder;
  folder_write(folder, "a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
  folder_write(folder, "a.gltf", GLTF("[{\"mesh\": 0}]", ""));
  const struct {
    const char *model, *part;
    int status;
  } cases[] = {{"a.obj", "a.png", 0}, {"a.obj", "a.mtl", 0}, {"a.gltf", "a.bin", 1}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    folder_write(folder, "a.mtl", "newmtl m\nmap_Kd a.png\n");
    const char *model = cases[i].model, *part = cases[i].part;
    const Outcome missing = folder_run(folder, "rm -f $F/%s; $CAROM check $F/%s", part, model);
    const Outcome piped = folder_run(folder, "mkfifo $F/%s; $CAROM check $F/%s", part, model);
    folder_run(folder, "rm $F/%s", part);
    assert_int_equal(piped.status, cases[i].status);
    assert_string_equal(piped.err, missing.err);
  }
}

MODEL_TEST(a_groups_scale_counts_once_for_a_model) {
  folder_write(((Bench *)*state)->folder, "a.obj", cube_text(*state, "cube", VEC3_ZERO, 0));
  const Level *level = play(*state, "file: a.obj",
                            "- use: {name: pair, scale: 3}\n"
                            "groups: {pair: [{model: {file: a.obj}}, {model: {file: a.obj, height: 2}}]}\n")
                           ->level;
  assert_vec3(object_bounds(&level->objects.items[1]).high, vec3(6, 6, 6), 1e-5);
  assert_vec3(object_bounds(&level->objects.items[2]).high, vec3(3, 6, 3), 1e-5);
}

int main() {
  const struct CMUnitTest tests[] = {
      model_test(every_format_gives_the_same_cube),
      model_test(an_fbx_files_unit_and_up_axis_count),
      model_test(height_scale_and_up_place_a_model),
      model_test(mirrored_nodes_stay_wound_outwards_and_skins_stand_at_rest),
      model_test(a_texture_is_found_and_lies_the_right_way_up),
      model_test(a_model_is_solid_unless_it_is_scenery),
      model_test(no_ball_leaves_a_fine_mesh),
      model_test(the_winding_number_agrees_with_the_plain_answer),
      model_test(a_shell_may_be_mirrored_holed_or_made_of_overlapping_parts),
      model_test(what_is_not_skin_pokes_inside),
      model_test(a_reload_keeps_the_models_that_have_not_changed),
      model_test(a_bad_model_is_named_with_its_cause),
      model_test(a_pipe_that_a_model_names_counts_as_missing),
      model_test(a_groups_scale_counts_once_for_a_model),
  };
  return cmocka_run_group_tests_name("models", tests, nullptr, nullptr);
}
