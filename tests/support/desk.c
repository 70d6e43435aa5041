#include "desk.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t spawn(const char *command) {
  pid_t child = fork();
  if (child) return child;
  execl("/bin/sh", "sh", "-c", command, nullptr);
  _exit(EXIT_FAILURE);
}

Outcome wait_for(Desk *desk, const char *condition) {
  Outcome outcome = folder_run(desk->folder,
                               "end=$(($(date +%%s) + 60)); while [ $(date +%%s) -lt $end ]; do { %s; } && "
                               "exit; sleep 0.05; done; cat $F/log >&2; exit 1",
                               condition);
  assert_that(outcome.status == 0, "gave up waiting for: %s\n%s", condition, outcome.err);
  return outcome;
}

int open_desk(void **state) {
  Desk *desk = *state = calloc(1, sizeof(Desk));
  if (!desk || folder_make(&desk->folder) != 0) return -1;
  desk->display =
      spawn("exec Xvfb -displayfd 1 -noreset -screen 0 1280x720x24 -fbdir $F >$F/display 2>/dev/null");
  return setenv("DISPLAY", wait_for(desk, "test -s $F/display && printf :%d $(cat $F/display)").out, 1);
}

static void stop(pid_t child) {
  if (child > 0 && kill(child, SIGTERM) == 0) waitpid(child, nullptr, 0);
}

int close_desk(void **state) {
  Desk *desk = *state;
  stop(desk->game);
  stop(desk->display);
  int status = folder_remove(&desk->folder);
  free(desk);
  return status;
}

void drive(Desk *desk, const char *actions) {
  assert_int_equal(folder_run(desk->folder, "xdotool %s", actions).status, 0);
}

void wait_for_title(Desk *desk, const char *pattern) {
  wait_for(desk,
           arena_format(&((Folder *)desk->folder)->arena, "xdotool search --name '^%s - Carom$'", pattern));
}

// Xvfb keeps its screen in a file, which ends with the pixels as blue, green, red and a spare byte.
void wait_for_pixel(Desk *desk, int x, int y, const char *condition) {
  wait_for(desk,
           arena_format(
               &((Folder *)desk->folder)->arena,
               "tail -c %d $F/Xvfb_screen0 | od -An -tu1 -N3 | awk '{ b = $1; g = $2; r = $3; exit !(%s) }'",
               4 * (1280 * (720 - y) - x), condition));
}

// By rename, as many editors do.
void save(Desk *desk, const char *name, const char *text) {
  folder_write(desk->folder, "new", text);
  assert_int_equal(folder_run(desk->folder, "mv $F/new $F/%s", name).status, 0);
}

void await_window(Desk *desk, const char *title) {
  wait_for_title(desk, title);
  drive(desk, "mousemove 640 360 search --name Carom windowfocus --sync");
}

void launch(Desk *desk, const char *arguments, const char *title) {
  desk->game = spawn(arena_format(&((Folder *)desk->folder)->arena, "exec $CAROM %s 2>$F/log", arguments));
  await_window(desk, title);
}

void start(Desk *desk, const char *level) {
  save(desk, "level.yaml", level);
  launch(desk, "$F/level.yaml", "One");
}

void quit(Desk *desk) {
  int status;
  drive(desk, "key ctrl+q");
  wait_for(desk, "! xdotool search --name Carom");
  waitpid(desk->game, &status, 0);
  desk->game = 0;
  assert_that(status == 0, "the game ended badly:\n%s", folder_run(desk->folder, "cat $F/log").out);
}

void click(Desk *desk, int x, int y) {
  drive(desk, arena_format(&((Folder *)desk->folder)->arena, "mousemove %d %d click 1", x, y));
}
