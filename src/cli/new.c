// Starts a level from the commented one that comes with the game.
#include <errno.h>

#include "base/text.h"
#include "cli/options.h"
#include "level/patch.h"
#include "menu/library.h"

static const char STARTER[] = {
#embed "../../assets/starter.yaml"
    , 0};

// The file's name without its folder and ending, with spaces between its words.
static const char *title_of(Arena *arena, const char *path) {
  char *title = arena_format(arena, "%s", text_printable(arena, library_stem(arena, path)));
  for (char *gap = title; (gap = strpbrk(gap, "-_"));) *gap = ' ';
  if (*title >= 'a' && *title <= 'z') *title += 'A' - 'a';
  return *title ? title : "New level";
}

static Status fail(const char *path) {
  complain("cannot make %s: %s", path,
           errno == EEXIST ? "it is there already, and stays as it is" : strerror(errno));
  return STATUS_FAILED;
}

Status command_new(Options *options) {
  Arena *arena = &options->arena;
  const char *name = options->levels.items[0];
  if (!*name || name[strlen(name) - 1] == '/') return usage_error("`new` needs a name for the level");
  const char *path =
      has_ending(name, ".yaml") || has_ending(name, ".yml") ? name : arena_format(arena, "%s.yaml", name);
  Patch patch = patch_begin(arena, STARTER);
  patch_set(&patch, patch.root, "title", patch_value(arena, text_quoted(arena, title_of(arena, path))));
  if (!file_create(arena, path, patch_apply(&patch))) return fail(path);
  print_path(path);
  return STATUS_FINE;
}
