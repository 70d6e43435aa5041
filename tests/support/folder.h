// A scratch folder for tests that run the real program. Commands run in a shell where $CAROM is the program,
// $F the folder, and the user's config lies within it.
#pragma once

#include "checks.h"

typedef struct {
  Arena arena;
  const char *path;
} Folder;

#define FOLDER_TEST(name) TEST(name)
#define folder_test(name) cmocka_unit_test_setup_teardown(name, folder_make, folder_remove)

int folder_make(void **state);
int folder_remove(void **state);

void folder_write(Folder *folder, const char *name, const char *text);

typedef struct {
  int status;
  const char *out, *err;
} Outcome;

[[gnu::format(printf, 2, 3)]] Outcome folder_run(Folder *folder, const char *format, ...);
