// The real window, under Xvfb, driven by xdotool. Each wait is for something that the game shows, so the tests
// hold on a slow machine too.
#pragma once

#include <sys/types.h>

#include "folder.h"

typedef struct {
  void *folder;
  pid_t display, game;
} Desk;

#define WINDOW_TEST(name) static void name(void **state)
#define window_test(name) cmocka_unit_test_setup_teardown(name, open_desk, close_desk)

int open_desk(void **state);
int close_desk(void **state);

// Each waits for the window, and gives it the focus. The level for the last must be called One.
void await_window(Desk *desk, const char *title);
void launch(Desk *desk, const char *arguments, const char *title);
void start(Desk *desk, const char *level);
void quit(Desk *desk);

void drive(Desk *desk, const char *actions);
void click(Desk *desk, int x, int y);
void save(Desk *desk, const char *name, const char *text);

Outcome wait_for(Desk *desk, const char *condition);
void wait_for_title(Desk *desk, const char *pattern);
// The condition is in awk, about r, g and b.
void wait_for_pixel(Desk *desk, int x, int y, const char *condition);
