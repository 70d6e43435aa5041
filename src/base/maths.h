// Arithmetic that gives the same bits on every processor.
//
// glibc picks its sin, cos and exp by instruction set, and they differ in the last place. Whatever feeds the
// simulation uses these instead, which need only + − × ÷.
#pragma once

constexpr double PI = 3.14159265358979323846;

typedef struct {
  double sin, cos;
} SinCos;

// Exact at multiples of 90°, so that square corners stay square.
SinCos maths_sin_cos(double degrees);
double maths_exp(double x);
// In radians, to about 1e-9.
double maths_atan2(double y, double x);

static inline double radians_of(double degrees) { return degrees * (PI / 180); }
static inline double degrees_of(double radians) { return radians * (180 / PI); }

// Unlike fmin and fmax these are single instructions, as they need not look for NaN.
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }
static inline double clamp(double x, double low, double high) { return lesser(greater(x, low), high); }
static inline double square(double x) { return x * x; }

// NAN stands for a value that was left out.
static inline double first_given(double value, double otherwise) {
  return __builtin_isnan(value) ? otherwise : value;
}

static inline int int_min(int a, int b) { return a < b ? a : b; }
static inline int int_max(int a, int b) { return a > b ? a : b; }
static inline int int_divide_up(int a, int b) { return (a + b - 1) / b; }
