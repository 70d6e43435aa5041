// A bar on stderr, if that is a terminal.
#pragma once

typedef struct {
  const char *what;
  int shown; // the percentage, from 1; or 0 before the first
} ProgressBar;

void progress_bar_show(void *bar, double share);
void progress_bar_end(const ProgressBar *bar);
