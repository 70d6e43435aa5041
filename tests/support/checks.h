// cmocka, with assertions about numbers and vectors, and seeded random geometry.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/array.h"
#include "base/hash.h"
#include "geom/solid.h"

#define TEST(name) static void name([[maybe_unused]] void **state)

#define assert_that(condition, ...)                                                                            \
  do {                                                                                                         \
    if (!(condition)) check_failed(__FILE__, __LINE__, __VA_ARGS__);                                           \
  } while (0)
#define assert_near(got, expected, tolerance)                                                                  \
  check_near(vec3_all(got), vec3_all(expected), tolerance, __FILE__, __LINE__)
#define assert_vec3(got, expected, tolerance) check_near(got, expected, tolerance, __FILE__, __LINE__)
#define assert_mentions(text, part) check_mentions(text, part, __FILE__, __LINE__)

[[gnu::format(printf, 3, 4)]] [[noreturn]] void check_failed(const char *file, int line, const char *format,
                                                             ...);
void check_near(Vec3 got, Vec3 expected, double tolerance, const char *file, int line);

void check_mentions(const char *text, const char *part, const char *file, int line);

int random_below(Random *random, int limit);
// Half of these lie on a coarse grid, which makes for shared points, parallels and right angles.
Vec3 random_point(Random *random, double reach);
Vec3 random_direction(Random *random);
Solid random_solid(Random *random, SolidKind kind);
