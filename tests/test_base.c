#include <stdatomic.h>

#include "base/problems.h"
#include "base/workers.h"
#include "support/checks.h"

TEST(an_arena_gives_aligned_zeros_and_reuses_its_blocks) {
  Arena arena = {};
  char *first[2] = {};
  for (int round = 0; round < 2; round++) {
    for (size_t size = 1; size < 1000000; size = size * 3 + 1) {
      char *bytes = arena_take(&arena, size, 64);
      assert_true((uintptr_t)bytes % 64 == 0 && bytes[0] == 0 && bytes[size - 1] == 0);
      memset(bytes, 1, size);
      first[round] = first[round] ? first[round] : bytes;
    }
    arena_reset(&arena);
  }
  assert_ptr_equal(first[0], first[1]);
  arena_free(&arena);
}

TEST(an_array_keeps_its_items_as_it_grows) {
  Arena arena = {};
  ARRAY(int) numbers = {};
  for (int i = 0; i < 10000; i++) ARRAY_PUSH(&arena, &numbers, i);
  for (int i = 0; i < 10000; i++) assert_int_equal(numbers.items[i], i);
  arena_free(&arena);
}

TEST(the_portable_functions_agree_with_the_c_library) {
  Random random = {1, 0};
  for (int i = 0; i < 10000; i++) {
    double degrees = random_between(&random, -720, 720), x = random_between(&random, -30, 30);
    assert_near(maths_sin_cos(degrees).sin, sin(radians_of(degrees)), 1e-14);
    assert_near(maths_sin_cos(degrees).cos, cos(radians_of(degrees)), 1e-14);
    assert_near(maths_atan2(degrees, 20 * x), atan2(degrees, 20 * x), 1e-9);
    assert_near(maths_exp(x) / exp(x), 1, 1e-14);
  }
  assert_true(maths_sin_cos(-270).sin == 1 && maths_sin_cos(-270).cos == 0);
}

static void count_job(void *context, int job, int worker) {
  atomic_fetch_add((atomic_int *)context + job, worker < 5 ? 1 : 1000);
}

TEST(workers_do_each_job_once) {
  Workers *workers = workers_create(5);
  atomic_int done[100] = {};
  for (int jobs = 0; jobs <= COUNT_OF(done); jobs++) workers_run(workers, jobs, count_job, done);
  for (int i = 0; i < COUNT_OF(done); i++) assert_int_equal(done[i], COUNT_OF(done) - i);
  workers_destroy(workers);
}

TEST(a_problem_cannot_steer_the_terminal) {
  Problems problems = {};
  problems_error(&problems, (Mark){"a.yaml", 3, 7}, "bad %s", "\033[2J\n\xc2\x9b");
  assert_string_equal(problems.list.items[0].text, "a.yaml:3:7: error: bad ?[2J??");
  problems_clear(&problems);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_arena_gives_aligned_zeros_and_reuses_its_blocks),
      cmocka_unit_test(an_array_keeps_its_items_as_it_grows),
      cmocka_unit_test(the_portable_functions_agree_with_the_c_library),
      cmocka_unit_test(workers_do_each_job_once),
      cmocka_unit_test(a_problem_cannot_steer_the_terminal),
  };
  return cmocka_run_group_tests_name("base", tests, nullptr, nullptr);
}
