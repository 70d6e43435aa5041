#include "base/maths.h"

#include <math.h>

// Taylor series in Horner's form. After range reduction this many terms reach the last place.
constexpr int SINE_TERMS = 9;
constexpr int EXP_TERMS = 14;
constexpr int ATAN_TERMS = 11;

SinCos maths_sin_cos(double degrees) {
  int quadrant;
  double x = radians_of(remquo(degrees, 90, &quadrant)), sine = 1, cosine = 1;
  for (int n = 2 * SINE_TERMS; n > 0; n -= 2) {
    sine = 1 - sine * x * x / (n * (n + 1));
    cosine = 1 - cosine * x * x / (n * (n - 1));
  }
  sine *= x;
  switch ((unsigned)quadrant % 4) {
  case 0: return (SinCos){sine, cosine};
  case 1: return (SinCos){cosine, -sine};
  case 2: return (SinCos){-sine, -cosine};
  default: return (SinCos){-cosine, sine};
  }
}

double maths_exp(double x) {
  const double ln2 = 0.69314718055994530942;
  x = clamp(x, -800, 800);
  double doublings = rint(x / ln2), rest = x - doublings * ln2, sum = 1;
  for (int n = EXP_TERMS; n > 0; n--) sum = 1 + sum * rest / n;
  return ldexp(sum, (int)doublings);
}

// The point is first mirrored to the right of the Y axis. A quarter of its angle then has a tangent below 0.42,
// for which the series is short.
double maths_atan2(double y, double x) {
  double length = sqrt(x * x + y * y);
  if (length == 0) return 0;
  double half = y / (length + fabs(x)), quarter = half / (1 + sqrt(1 + half * half)), sum = 0;
  for (int n = 2 * ATAN_TERMS - 1; n > 0; n -= 2) sum = 1.0 / n - quarter * quarter * sum;
  return x < 0 ? copysign(PI, y) - 4 * quarter * sum : 4 * quarter * sum;
}
