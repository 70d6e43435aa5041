#include "base/file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"

FileContents file_read(Arena *arena, const char *path, size_t limit) {
  FILE *file = fopen(path, "rb");
  if (!file) return (FileContents){};
  // A pipe has no size to ask for. Room that is never written costs no memory.
  struct stat status;
  bool sized = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && (size_t)status.st_size < limit;
  size_t room = (sized ? (size_t)status.st_size : limit) + 1;
  char *bytes = arena_take(arena, room + 1, 1);
  size_t size = fread(bytes, 1, room, file);
  int error = ferror(file) ? errno : size > limit ? EFBIG : 0;
  fclose(file);
  errno = error;
  return error ? (FileContents){} : (FileContents){bytes, size};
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

const char *file_beside(Arena *arena, const char *file, const char *path) {
  const char *slash = strrchr(file, '/');
  return arena_format(arena, "%.*s%s", slash && *path != '/' ? (int)(slash + 1 - file) : 0, file, path);
}

uint64_t file_fingerprint(const char *path) {
  struct stat status;
  if (!path || stat(path, &status) != 0) return 0;
  uint64_t changed = (uint64_t)status.st_ctim.tv_sec * 1000000000 + (uint64_t)status.st_ctim.tv_nsec;
  return hash_add(hash_add(hash_add(0, status.st_ino), (uint64_t)status.st_size), changed);
}

uint64_t file_identity(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) return 0;
  errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
  return S_ISREG(status.st_mode) ? hash_add(hash_add(0, status.st_dev), status.st_ino) : 0;
}

static bool write_new(const char *path, FileContents contents, const struct stat *like) {
  FILE *file = fopen(path, "wbx");
  if (!file) return false;
  bool fine = (!like || fchmod(fileno(file), like->st_mode & 07777) == 0) &&
              fwrite(contents.bytes, 1, contents.size, file) == contents.size && fflush(file) == 0 &&
              fsync(fileno(file)) == 0;
  if (fclose(file) == 0 && fine) return true;
  const int error = errno;
  unlink(path);
  errno = error;
  return false;
}

bool file_create(Arena *arena, const char *path, const char *text) {
  return file_make_parents(arena, path) && write_new(path, (FileContents){text, strlen(text)}, nullptr);
}

bool file_replace(const char *path, FileContents contents) {
  char real[PATH_MAX], spare[PATH_MAX + 32];
  struct stat old;
  const bool exists = realpath(path, real) && stat(real, &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    errno = EINVAL;
    return false;
  }
  // Renaming asks only the folder's permission, and would replace a file that is read-only.
  if (exists && access(real, W_OK) != 0) return false;
  const char *target = exists ? real : path;
  snprintf(spare, sizeof spare, "%s.%d~", target, getpid());
  unlink(spare);
  if (write_new(spare, contents, exists ? &old : nullptr) && rename(spare, target) == 0) return true;
  const int error = errno;
  unlink(spare);
  errno = error;
  return false;
}

// The XDG specification says to ignore a path that is not absolute.
const char *file_xdg_folder(Arena *arena, const char *variable, const char *usual) {
  const char *folder = getenv(variable), *home = getenv("HOME");
  if (folder && *folder == '/') return arena_format(arena, "%s/carom", folder);
  return home && *home ? arena_format(arena, "%s/%s/carom", home, usual) : nullptr;
}

bool file_same(FileContents a, FileContents b) {
  return a.bytes && b.bytes && a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}
