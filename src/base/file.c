#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

FileContents file_read(Arena *arena, const char *path, size_t limit) {
  FILE *file = fopen(path, "rb");
  if (!file) return (FileContents){0};
  // A pipe has no size to ask for. Room that is never written costs no memory.
  struct stat status;
  bool sized = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && (size_t)status.st_size < limit;
  size_t room = (sized ? (size_t)status.st_size : limit) + 1;
  char *bytes = arena_take(arena, room + 1, 1);
  size_t size = fread(bytes, 1, room, file);
  int error = ferror(file) ? errno : size > limit ? EFBIG : 0;
  fclose(file);
  errno = error;
  return error ? (FileContents){0} : (FileContents){bytes, size};
}

bool file_make_parents(Arena *arena, const char *path) {
  char *folder = arena_format(arena, "%s", path);
  for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    if (slash > folder && mkdir(folder, 0777) != 0 && errno != EEXIST) return false;
    *slash = '/';
  }
  return true;
}
