#include "menu/library.h"

#include <SDL.h>
#include <dirent.h>
#include <limits.h>
#include <unistd.h>

#include "base/text.h"

static bool has_assets(Arena *arena, const char *folder) {
  return access(arena_format(arena, "%sassets/showroom.yaml", folder), F_OK) == 0;
}

// With its last slash. It is the nearest above the program that has the game's assets, as the sources do, or
// else an installed tree's. That is not `share/carom` itself, which under `~/.local` is the player's folder.
static const char *shipped_folder(Arena *arena) {
  char *program_folder = SDL_GetBasePath();
  char *folder = arena_format(arena, "%s", program_folder ? program_folder : "/");
  SDL_free(program_folder);
  for (char *slash; (slash = strrchr(folder, '/')); *slash = '\0') {
    slash[1] = '\0';
    if (has_assets(arena, folder)) break;
    const char *installed = arena_format(arena, "%sshare/carom/game/", folder);
    if (has_assets(arena, installed)) return installed;
    if (slash == folder) break;
  }
  return folder;
}

const char *library_shipped(Arena *arena, const char *name) {
  return arena_format(arena, "%s%s", shipped_folder(arena), name);
}

const char *library_own(Arena *arena, const char *name) {
  const char *folder = file_xdg_folder(arena, "XDG_DATA_HOME", ".local/share");
  return folder ? arena_format(arena, "%s/%s", folder, name) : nullptr;
}

Paths library_list(Arena *arena, const char *folder, const char *ending) {
  Paths paths = {};
  struct dirent **entries = nullptr;
  const int count = folder ? scandir(folder, &entries, nullptr, alphasort) : 0;
  for (int i = 0; i < count; i++) {
    const char *name = entries[i]->d_name;
    if (*name != '.' && has_ending(name, ending))
      ARRAY_PUSH(arena, &paths, arena_format(arena, "%s/%s", folder, name));
    free(entries[i]);
  }
  free(entries);
  return paths;
}

const char *library_name_of(Arena *arena, const char *path) {
  char real[PATH_MAX];
  const char *whole = realpath(path, real) ? real : path, *levels = library_shipped(arena, "levels/");
  const bool is_shipped = strncmp(whole, levels, strlen(levels)) == 0;
  return text_mended(
      arena, arena_format(arena, "%s", is_shipped ? whole + strlen(levels) - strlen("levels/") : whole));
}

// A replay may come from a stranger, and reading a pipe that it names would never end.
const char *library_open_replay(Arena *arena, const char *path, Reel *reel, Problems *problems) {
  if (!reel_read(reel, path, problems)) return nullptr;
  const char *level = library_name_is_shipped(reel->level) ? library_shipped(arena, reel->level) : reel->level;
  if (file_identity(level)) return level;
  problems_error(problems, (Mark){path, 0, 0}, "there is no such file as its level, %s", level);
  return nullptr;
}

const char *library_stem(Arena *arena, const char *path) {
  const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path, *dot = strrchr(name, '.');
  return text_mended(arena, arena_format(arena, "%.*s", (int)(dot ? dot - name : INT_MAX), name));
}

LevelSource library_level_source(Arena *arena, const char *path) {
  return model_is_named(path)
             ? (LevelSource){.path = library_shipped(arena, "assets/showroom.yaml"), .model = path}
             : (LevelSource){.path = path};
}
