// Each change to a text touches only its own span.
#include <stdlib.h>

#include "level/patch.h"
#include "level/tuning.h"
#include "support/folder.h"

// The path is keys and indices with slashes between. With no value it is removed; `+` inserts after it, and `*`
// copies it.
static const char *patched(Arena *arena, const char *text, const char *path, const char *value) {
  Patch patch = patch_begin(arena, text);
  const Node *parent = nullptr, *node = patch.root;
  char *step = arena_format(arena, "%s", path);
  for (char *slash; (slash = strchr(step, '/')); step = slash + 1) {
    *slash = 0;
    parent = node->original;
    node = node->kind == NODE_LIST ? node->children[strtol(step, nullptr, 10)] : node_value(node, step);
  }
  const int index = (int)strtol(step, nullptr, 10);
  if (!value)
    patch_remove(&patch, parent, node,
                 node->kind == NODE_LIST ? node->children[index] : node_value(node, step));
  else if (*value == '*') patch_duplicate(&patch, node, index);
  else if (*value == '+') patch_insert(&patch, parent, node, index, patch_value(arena, value + 1));
  else patch_set(&patch, node, step, patch_value(arena, value));
  return patch_apply(&patch);
}

static void assert_patches(const char *const cases[][4], int count) {
  Arena arena = {};
  for (int i = 0; i < count; i++)
    assert_string_equal(patched(&arena, cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);
  arena_free(&arena);
}

TEST(a_value_changes_where_it_is_written) {
  const char *const cases[][4] = {
      {"é: ü # x\nAT:  [ 1.50, 2 ,3 ] # y\n", "at", "[1.5, 2, 4]", "é: ü # x\nAT:  [ 1.50, 2 ,4 ] # y\n"},
      {"at:\n  - 1 # x\n  - 2\n", "at", "[5, 2]", "at:\n  - 5 # x\n  - 2\n"},
      {"at:\n- 1\n- 2\n# next\nb: 1\n", "at", "[1, 2, 3]", "at: [1, 2, 3]\n# next\nb: 1\n"},
      {"a: &r 1\nb: *r\n", "b", "2", "a: &r 2\nb: *r\n"},
      {"a: &m {r: 1}\nb: {<<: *m, s: 2}\n", "b/r", "3", "a: &m {r: 3}\nb: {<<: *m, s: 2}\n"},
      {"a: |\n  one\n  two\n\nb: 1\n", "a", "x", "a: x\n\nb: 1\n"},
      {"a: 1\n", "a", "\"x: y # \\\"z\\\"\"", "a: \"x: y # \\\"z\\\"\"\n"},
      {"a: 1\n", "a", "'null'", "a: \"null\"\n"},
      {"a: 1\n", "a", "'#ff0000'", "a: '#ff0000'\n"}};
  assert_patches(cases, COUNT_OF(cases));
}

TEST(what_is_added_follows_the_style_around_it) {
  const char *const cases[][4] = {
      {"a: {b: 1} # x\n", "a/c", "2", "a: {b: 1, c: 2} # x\n"},
      {"a: {}\n", "a/c", "2", "a: {c: 2}\n"},
      {"a:\r\n   b: 1 # x\r\nd: 1", "a/c", "2", "a:\r\n   b: 1 # x\r\n   c: 2\r\nd: 1"},
      {"a: 1", "o", "[{b: {}}]", "a: 1\no:\n- b: {}"},
      {"o: [] # x\n", "o/-1", "+{b: {}}", "o:\n- b: {} # x\n"},
      {"o: &l\n  - a: {} # x\n\n# y\np: 1\n", "o/0", "+{b: {c: 1}}",
       "o: &l\n  - a: {} # x\n  - b: {c: 1}\n\n# y\np: 1\n"},
      {"o:\n- a:\n    b: 1\n- c: {}\n", "o/0", "*", "o:\n- a:\n    b: 1\n- a:\n    b: 1\n- c: {}\n"},
      {"o:\n- a: &m {b: 1}\n", "o/0", "*", "o:\n- a: &m {b: 1}\n- a: {b: 1}\n"},
      {"{\n  \"a\": 1\n}\n", "b", "{c: red, d: [1, true]}",
       "{\n  \"a\": 1,\n  \"b\": {\"c\": \"red\", \"d\": [1, true]}\n}\n"}};
  assert_patches(cases, COUNT_OF(cases));
}

TEST(what_is_removed_takes_only_its_own_lines) {
  const char *const cases[][4] = {
      {"o:\n# x\n- a: {} # y\n# z\n- b: {}\n", "o/0", nullptr, "o:\n# x\n# z\n- b: {}\n"},
      {"o:\n- a: {}\n- b:\n    c: 1", "o/1", nullptr, "o:\n- a: {}"},
      {"o:\n- a: {}\np: 1\n", "o/0", nullptr, "o: []\np: 1\n"},
      {"o:\n- a: 1\n  b: 2\n", "o/0/a", nullptr, "o:\n- b: 2\n"},
      {"o: {a: 1, b: 2, c: 3}\n", "o/b", nullptr, "o: {a: 1, c: 3}\n"},
      {"o: {a: 1, b: 2}\n", "o/b", nullptr, "o: {a: 1}\n"},
      {"{\"o\": [\n  1,\n  2\n]}", "o/1", nullptr, "{\"o\": [\n  1\n]}"},
      {"o:\n- a: &m {b: 1}\n- a: {<<: *m}\n- a: *m\n", "o/0", nullptr, "o:\n- a: {<<: &m {b: 1}}\n- a: *m\n"}};
  assert_patches(cases, COUNT_OF(cases));
}

TEST(typed_text_cannot_reach_beyond_its_value) {
  const char *const texts[] = {"1], x: [2", "1, 2", "1] #", "1 # x", "", "*alias", "{"};
  Arena arena = {};
  for (int i = 0; i < COUNT_OF(texts); i++) assert_null(patch_value(&arena, texts[i]));
  arena_free(&arena);
}

FOLDER_TEST(saving_the_config_changes_only_the_values_that_were_tuned) {
  const char *const cases[][2] = {
      {"", "bounce.drag: 0.5\n"},
      {"## help\n#bounce.drag: 0\n\n#shot.speed: 12\n",
       "## help\n#bounce.drag: 0\nbounce.drag: 0.5\n\n#shot.speed: 12\n"},
      {"Bounce: # mine\r\n  DRAG: 2 # x\r\n", "Bounce: # mine\r\n  DRAG: 0.5 # x\r\n"},
      {"bounce:\n#bounce.drag: 0\n  friction: 0.1\n", "bounce:\n#bounce.drag: 0\n  friction: 0\n  drag: 0.5\n"},
      {"{\"shot.speed\": 12.0}", "{\"shot.speed\": 12.0, \"bounce.drag\": 0.5}"},
      {"bounce.drag: lots\n", "bounce.drag: lots\n"}};
  Folder *folder = *state;
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Tuning tuning = {.config_path = arena_format(&folder->arena, "%s/config.yaml", folder->path)};
    Problems problems = {};
    folder_write(folder, "config.yaml", cases[i][0]);
    overrides_read_assignment("bounce.drag=0.5", &problems, &tuning.config);
    assert_int_equal(tuning_save_config(&tuning, &problems), i + 1 < COUNT_OF(cases));
    assert_string_equal(file_read(&folder->arena, tuning.config_path, 999).bytes, cases[i][1]);
    problems_clear(&problems);
  }
}

TEST(text_that_looks_like_something_else_stays_text) {
  const char *const cases[][4] = {
      {"a: 7\n", "a", "'007'", "a: \"007\"\n"},   {"a: inf\n", "a", "'Infinity'", "a: Infinity\n"},
      {"a: x\n", "a", "'No'", "a: \"No\"\n"},     {"a: x\n", "a", "'3 banks'", "a: 3 banks\n"},
      {"a: '1.50'\n", "a", "1.5", "a: '1.50'\n"}, {"{\"a\": \"x\"}", "a", "'true'", "{\"a\": \"true\"}"}};
  assert_patches(cases, COUNT_OF(cases));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_value_changes_where_it_is_written),
      cmocka_unit_test(what_is_added_follows_the_style_around_it),
      cmocka_unit_test(what_is_removed_takes_only_its_own_lines),
      cmocka_unit_test(typed_text_cannot_reach_beyond_its_value),
      folder_test(saving_the_config_changes_only_the_values_that_were_tuned),
      cmocka_unit_test(text_that_looks_like_something_else_stays_text),
  };
  return cmocka_run_group_tests_name("patching", tests, nullptr, nullptr);
}
