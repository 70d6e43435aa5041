#include "base/statistics.h"

#include <stdlib.h>

#include "base/maths.h"

static int ascending(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first > second) - (first < second);
}

double sort_for_quantile(double *values, int count, double share) {
  qsort(values, (size_t)count, sizeof *values, ascending);
  double place = share * (count - 1);
  int below = (int)place;
  return values[below] + (place - below) * (values[int_min(below + 1, count - 1)] - values[below]);
}
