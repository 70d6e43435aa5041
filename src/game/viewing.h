// A run that the player watches: a replay, or a level's solution played by a ghost. A zeroed viewing shows
// nothing. It owns its play; the level and any reel must outlive it.
#pragma once

#include "game/camera.h"
#include "game/playback.h"

typedef enum { SEAT_PLAYER, SEAT_ABOVE, SEAT_BEHIND, SEAT_FREE, SEAT_COUNT } Seat;

typedef struct {
  Playback playback;
  bool level_has_changed; // since the reel was recorded
  Seat seat;
  Vec3 eye, look; // of the free camera
  Vec3 gaze;      // the run's own look, smoothed
  double waited;  // seconds since it began
} Viewing;

// With no reel, it is the solution's, which has the level's own physics whatever the player has tuned.
Viewing viewing_begin(const Level *level, const Reel *reel, const Settings *own, Simd simd);
void viewing_end(Viewing *viewing);

void viewing_step(Viewing *viewing);
// As play_frame.
void viewing_frame(Viewing *viewing, double seconds, double behind);

bool viewing_is_over(const Viewing *viewing);
// Whether a ghost has done, and has lingered for long enough.
bool viewing_has_left(const Viewing *viewing);

void viewing_next_seat(Viewing *viewing);
Vantage viewing_vantage(const Viewing *viewing, double aspect);
