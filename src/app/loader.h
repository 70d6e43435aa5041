// Reads a level on a thread of its own, as a model can take seconds and the game must go on. It also watches
// every file that the level named. A zeroed loader is idle.
#pragma once

#include <SDL_mutex.h>
#include <SDL_thread.h>

#include "app/watch.h"
#include "level/level.h"

typedef struct {
  bool is_busy;
  SDL_Thread *thread; // null if the system refused one
  SDL_sem *finished;
  LevelSource source;
  Level *level;
  Problems problems;
  Watch watch;
} Loader;

// What `source` points to must last until the loader has finished.
void loader_start(Loader *loader, LevelSource source);

// Waits up to that long. Once it returns true, `level` (null after an error) and `problems` are there to take.
bool loader_finish(Loader *loader, Uint32 milliseconds);

void loader_destroy(Loader *loader);
