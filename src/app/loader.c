#include "app/loader.h"

static void heed_file(void *watch, const char *path) { watch_add(watch, path); }

static int load(void *context) {
  Loader *loader = context;
  watch_add(&loader->watch, loader->source.path);
  loader->level = level_read(&loader->source, &loader->problems);
  return SDL_SemPost(loader->finished);
}

void loader_start(Loader *loader, LevelSource source) {
  watch_clear(&loader->watch);
  loader->problems = (Problems){};
  loader->source = source;
  loader->source.heed_file = heed_file;
  loader->source.context = &loader->watch;
  if (!loader->finished) loader->finished = SDL_CreateSemaphore(0);
  loader->thread = SDL_CreateThread(load, "loader", loader);
  loader->is_busy = true;
  if (!loader->thread) load(loader);
}

bool loader_finish(Loader *loader, Uint32 milliseconds) {
  if (!loader->is_busy || SDL_SemWaitTimeout(loader->finished, milliseconds) != 0) return false;
  SDL_WaitThread(loader->thread, nullptr);
  loader->is_busy = false;
  return true;
}

void loader_destroy(Loader *loader) {
  if (loader_finish(loader, SDL_MUTEX_MAXWAIT)) {
    level_free(loader->level);
    problems_clear(&loader->problems);
  }
  SDL_DestroySemaphore(loader->finished);
  watch_clear(&loader->watch);
}
