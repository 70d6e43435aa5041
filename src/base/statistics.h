// Summaries of timings.
#pragma once

// The value that this share of them lie below, so 0.5 gives the median. It sorts them, and needs at least one.
double sort_for_quantile(double *values, int count, double share);
