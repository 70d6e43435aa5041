// The levels that the menus offer: the campaign, the lab, and the player's own. Their pictures are drawn on a
// thread. It owns its memory, and must stay where it is.
#pragma once

#include <SDL_thread.h>
#include <stdatomic.h>

#include "base/simd.h"
#include "game/progress.h"
#include "level/level.h"
#include "render/picture.h"
#include "ui/words.h"

typedef struct {
  const char *path, *name; // see library_name_of
  uint64_t fingerprint;
  const char *titles[LANGUAGE_COUNT];
  Chapter chapter;

  // The thread sets these, and then `is_drawn`.
  Picture picture;
  int par;
  bool is_broken;
  atomic_bool is_drawn;
} Listing;

typedef struct {
  Arena arena;
  ARRAY(Listing *) listings; // by chapter, with the player's own last
  Simd simd;
  SDL_Thread *painter;
  atomic_bool is_painting, is_closing;
} Catalogue;

// Looks at the folders again, unless pictures are still being drawn.
void catalogue_refresh(Catalogue *catalogue);
// Starts on the pictures that are missing.
void catalogue_paint(Catalogue *catalogue);
void catalogue_close(Catalogue *catalogue);

static inline bool listing_is_in_campaign(const Listing *listing) {
  return listing->chapter != CHAPTER_OWN && listing->chapter != CHAPTER_LAB;
}

// These return null if there is none.
const Listing *catalogue_first_unwon(const Catalogue *catalogue, const Progress *progress);
const Listing *catalogue_find(const Catalogue *catalogue, const char *name);
// Within the campaign, the lab, or the player's own.
const Listing *catalogue_after(const Catalogue *catalogue, const char *name);
