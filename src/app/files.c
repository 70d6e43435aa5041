#include "app/files.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <unistd.h>

static int is_level(const struct dirent *entry) {
  const char *dot = strrchr(entry->d_name, '.');
  return entry->d_name[0] != '.' && dot && strcmp(dot, ".yaml") == 0;
}

const char *files_shipped(Arena *arena, const char *name) {
  char *program_folder = SDL_GetBasePath();
  const char *path = arena_format(arena, "%s../%s", program_folder ? program_folder : "", name);
  SDL_free(program_folder);
  return path;
}

Playlist files_playlist(Arena *arena, const char *level) {
  Playlist playlist = {};
  if (level) {
    ARRAY_PUSH(arena, &playlist, level);
    return playlist;
  }
  const char *folder = files_shipped(arena, "levels");
  struct dirent **entries = nullptr;
  int count = scandir(folder, &entries, is_level, alphasort);
  for (int i = 0; i < count; i++) {
    ARRAY_PUSH(arena, &playlist, arena_format(arena, "%s/%s", folder, entries[i]->d_name));
    free(entries[i]);
  }
  free(entries);
  if (!playlist.count) fprintf(stderr, "carom: there are no levels in %s; name one: carom LEVEL\n", folder);
  return playlist;
}

void files_offer_config(Arena *arena, const Tuning *tuning) {
  const char *path = tuning->config_path;
  if (!path || !tuning->config_is_optional || access(path, F_OK) == 0) return;
  FILE *file = file_make_parents(arena, path) ? fopen(path, "wx") : nullptr;
  if (file) settings_write_template(file);
  if (file && fclose(file) == 0) fprintf(stderr, "carom: your settings are in %s\n", path);
  else fprintf(stderr, "carom: cannot write %s: %s\n", path, strerror(errno));
}

LevelSource files_level_source(Arena *arena, const char *path) {
  return model_is_named(path)
             ? (LevelSource){.path = files_shipped(arena, "assets/showroom.yaml"), .model = path}
             : (LevelSource){.path = path};
}
