// Whole files and folders. Failures leave their cause in errno.
#pragma once

#include <stdint.h>

#include "base/arena.h"

typedef struct {
  const char *bytes; // null if the file could not be read
  size_t size;
} FileContents;

// A file of more than `limit` bytes fails with EFBIG.
FileContents file_read(Arena *arena, const char *path, size_t limit);

// Makes every folder that leads to `path`.
bool file_make_parents(Arena *arena, const char *path);

// A path that is written within a file, and so counts from that file's folder unless it is absolute.
const char *file_beside(Arena *arena, const char *file, const char *path);

// Changes whenever the file is written or replaced. It is 0 if there is none.
uint64_t file_fingerprint(const char *path);

// The same for every path to one file. It is 0 if there is none, or if that is a folder or a device.
uint64_t file_identity(const char *path);

// With its folders. It fails if the file exists, and leaves none that is half written.
bool file_create(Arena *arena, const char *path, const char *text);

// Whoever reads the file sees all of the old or all of the new, even after a crash. Its permissions stay, and a
// symbolic link is followed.
bool file_replace(const char *path, FileContents contents);

// Carom's own folder under $`variable`, or else under the home folder's `usual` one; null if there is no home.
const char *file_xdg_folder(Arena *arena, const char *variable, const char *usual);

// Whether both were read, and hold the same bytes.
bool file_same(FileContents a, FileContents b);
