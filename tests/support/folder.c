#include "folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/file.h"

int folder_make(void **state) {
  Arena arena = {};
  Folder *folder = *state = ARENA_NEW(&arena, Folder, 1);
  const char *temporary = getenv("TMPDIR");
  folder->path = mkdtemp(arena_format(&arena, "%s/carom-test-XXXXXX", temporary ? temporary : "/tmp"));
  folder->arena = arena;
  if (!folder->path) return -1;
  setenv("CAROM", "build/carom", 0);
  unsetenv("DISPLAY");
  unsetenv("WAYLAND_DISPLAY");
  unsetenv("XDG_RUNTIME_DIR"); // where Wayland would find its usual socket
  return setenv("F", folder->path, 1) | setenv("XDG_STATE_HOME", folder->path, 1) |
         setenv("XDG_CONFIG_HOME", folder->path, 1) | setenv("XDG_DATA_HOME", folder->path, 1) |
         setenv("SDL_AUDIODRIVER", "dummy", 1) | setenv("LANG", "C.UTF-8", 1) | unsetenv("LANGUAGE");
}

int folder_remove(void **state) {
  Arena arena = ((Folder *)*state)->arena;
  arena_free(&arena);
  return system("rm -r \"$F\"");
}

void folder_write(Folder *folder, const char *name, const char *text) {
  const char *path = arena_format(&folder->arena, "%s/%s", folder->path, name);
  assert_true(file_make_parents(&folder->arena, path));
  FILE *file = fopen(path, "w");
  assert_that(file, "cannot write %s", path);
  fputs(text, file);
  assert_int_equal(fclose(file), 0);
}

static const char *read_back(Folder *folder, const char *name) {
  return file_read(&folder->arena, arena_format(&folder->arena, "%s/%s", folder->path, name), 1 << 24).bytes;
}

Outcome folder_run(Folder *folder, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *command = arena_format_list(&folder->arena, format, arguments);
  va_end(arguments);
  int status = system(arena_format(&folder->arena, "(%s) >\"$F/out\" 2>\"$F/err\"", command));
  return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_back(folder, "out"),
                   read_back(folder, "err")};
}
