// Sphere tracing for a batch of ray vectors at once. A vector that has finished gives up its slot to the next,
// so the tape always runs over a full batch.
#pragma once

#include "render/kernel/tile.h"

// How near counts as touching is `width + spread·t` at depth t. For a cone, that is how wide it is.
typedef struct {
  float width, spread;
} Taper;

typedef struct {
  Rays rays;
  Lanes t, limit;
  Lanes last_t, last_gap; // the latest sample known to be in the clear
  LaneMask active, hit;
  int steps, owner;
} Slot;

typedef struct {
  Tape tape;
  bool convex;
  Taper body, tolerance;
  int count;
  Slot slots[FIELD_BATCH];
  Lanes3 points[FIELD_BATCH];
} March;

// A ray that needs more is creeping along a surface, and counts as having hit it.
enum { MARCH_MOST_STEPS = 400 };

static inline bool march_is_full(const March *march) { return march->count == FIELD_BATCH; }

static inline void march_add(March *march, int owner, Rays rays, Lanes start, Lanes limit) {
  LaneMask active = lanes_less(start, limit);
  Lanes t = lanes_min(start, limit);
  march->points[march->count] = lanes3_along(rays.origin, rays.direction, t);
  march->slots[march->count++] =
      (Slot){rays, t, limit, t - 1e-20F, lanes_of(0), active, mask_except(active, active), 0, owner};
}

// Moves a slot on, given the field's distance at its point. A lane that hits keeps its last sample in `t` and
// `last_gap`; one that does not ends with `t` at its limit.
//
// Steps are longer than the distance. Along a line, a convex field never falls faster than it last fell, so
// the secant's root is safe. Any other field is guessed to go on as it was; if the spheres at the two ends of
// that step then fail to overlap, the ray goes back and takes the safe step instead.
static inline void march_step(const March *march, Slot *slot, Lanes distance) {
  Lanes gap = distance - (march->body.width + march->body.spread * slot->t);
  gap *= 1 / (1 + march->body.spread);
  Lanes travelled = slot->t - slot->last_t, fall = slot->last_gap - gap, safe = gap, step;
  LaneMask sound = slot->active;
  if (slot->steps == 0) step = gap;
  else if (march->convex)
    step = safe = lanes_max(gap, gap * travelled / lanes_max(fall, 1e-6F * travelled + 1e-30F));
  else {
    sound = mask_except(sound, lanes_less(1.001F * (slot->last_gap + gap), travelled) &
                                   lanes_less(1.001F * slot->last_gap, travelled));
    step = gap * lanes_clamp(1.9F * travelled / (travelled + fall + 1e-30F), 1, 3);
  }
  Lanes tolerance = ++slot->steps < MARCH_MOST_STEPS
                        ? march->tolerance.width + march->tolerance.spread * slot->t
                        : lanes_of(INFINITY);
  LaneMask hit = sound & lanes_less(gap, tolerance);
  LaneMask through = mask_except(sound, hit | lanes_less(slot->t + safe, slot->limit));
  Lanes next = lanes_select(sound, slot->t + step, slot->last_t + slot->last_gap);
  slot->last_t = lanes_select(sound, slot->t, slot->last_t);
  slot->last_gap = lanes_select(sound, gap, slot->last_gap);
  slot->t = lanes_select(mask_except(slot->active, hit), lanes_min(next, slot->limit), slot->t);
  slot->hit |= hit;
  slot->active = mask_except(slot->active, hit | through);
}

typedef void MarchDone(void *context, const Slot *slot);

// Steps every slot once, and hands over those that have finished.
static inline __attribute__((always_inline)) void march_round(March *march, MarchDone *done, void *context) {
  Lanes distances[FIELD_BATCH];
  KERNEL(field_distances)(march->tape, march->points, march->count, distances);
  for (int i = march->count - 1; i >= 0; i--) {
    Slot *slot = &march->slots[i];
    march_step(march, slot, distances[i]);
    march->points[i] = lanes3_along(slot->rays.origin, slot->rays.direction, slot->t);
    if (mask_any(slot->active)) continue;
    done(context, slot);
    if (i == --march->count) continue;
    *slot = march->slots[march->count];
    march->points[i] = march->points[march->count];
  }
}
