#include "cli/progress_bar.h"

#include <stdio.h>
#include <unistd.h>

void progress_bar_show(void *bar, double share) {
  ProgressBar *own = bar;
  const int percent = (int)(100 * share);
  if (own->shown == percent + 1 || !isatty(STDERR_FILENO)) return;
  own->shown = percent + 1;
  fprintf(stderr, "\r%s [%-40.*s] %3d%%", own->what, percent * 2 / 5,
          "########################################", percent);
}

void progress_bar_end(const ProgressBar *bar) {
  if (bar->shown) fputs("\r\033[K", stderr);
}
