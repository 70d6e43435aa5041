// Sphere tracing for a batch of ray vectors at once. A vector that has finished gives up its slot to the next,
// so the tape always runs over a full batch.
#pragma once

#include "render/kernel/tile.h"

// How near counts as touching is `width + spread·t` at depth t. For a cone, that is how wide it is.
typedef struct {
  float width, spread;
} Taper;

// When it has finished, a lane that hit has its last sample in `t` and `last_gap`, and `t` is short of `limit`.
typedef struct {
  Rays rays;
  Lanes t, limit;
  Lanes last_t, last_gap; // the latest sample known to be in the clear
  LaneMask active;
  int owner, first_round;
} Slot;

constexpr int MARCH_MOST_LOPSIDED = 4;

typedef struct {
  Tape tape;
  bool convex;
  const Op *lopsided[MARCH_MOST_LOPSIDED]; // see stop_at_seams
  int lopsided_count;
  Taper body, tolerance;
  unsigned busy; // one bit for each slot
  int round;
  Slot slots[FIELD_BATCH];
} March;

// A ray that needs more steps is creeping along a surface, and counts as having hit it.
constexpr int MARCH_MOST_STEPS = 256;

static inline void march_begin(March *march, Tape tape) {
  march->tape = tape;
  march->convex = tape_is_convex(tape);
  march->busy = 0;
  march->round = march->lopsided_count = 0;
  for (int i = 0, warps = 0; i < tape.count && march->lopsided_count < MARCH_MOST_LOPSIDED; i++) {
    const Op *op = tape.ops[i];
    if (!warps && op->kind == OP_REPEAT && op_has_seam(op)) march->lopsided[march->lopsided_count++] = op;
    warps += op_warps(op) - (op->kind == OP_END_WARP);
  }
}

static inline bool march_is_full(const March *march) { return march->busy == (1U << FIELD_BATCH) - 1; }

static inline void march_add(March *march, int owner, Rays rays, Lanes start, Lanes limit) {
  int index = __builtin_ctz(~march->busy);
  Slot *slot = &march->slots[index];
  march->busy |= 1U << index;
  slot->rays = rays;
  slot->t = slot->last_t = lanes_min(start, limit);
  slot->limit = limit;
  slot->last_gap = lanes_of(DEPTH_SKY);
  slot->active = lanes_less(start, limit);
  slot->owner = owner;
  slot->first_round = march->round;
}

// Moves a slot on, given the gap at its point, and returns whether any lane goes on.
//
// Steps are longer than the gap. Along a line, a convex field never falls faster than it last fell, so the
// secant's root is safe. Any other field is guessed to go on as it was; if the spheres at the two ends of that
// step then fail to overlap, the ray goes back and takes the safe step instead.
static INLINED bool march_step(Slot *slot, Lanes gap, Taper tolerance, bool convex, bool is_ray) {
  Lanes travelled = slot->t - slot->last_t, fall = slot->last_gap - gap;
  Lanes root = lanes_rough_inverse_sqrt(lanes_max(convex ? fall : fall + travelled, lanes_of(1e-20F)));
  Lanes step = gap * lanes_clamp((convex ? 0.997F : 1.9F) * travelled * root * root, 1, convex ? 1e6F : 3);
  LaneMask sound = slot->active;
  if (!convex) sound = mask_except(sound, lanes_less(slot->last_gap + lanes_positive(gap), 0.99F * travelled));
  Lanes close = tolerance.width + tolerance.spread * slot->t;
  LaneMask hit = sound & lanes_less(gap, close);
  // A ray that is this close but hardly gaining may yet pass by, and thin things would look fat if it stopped.
  if (is_ray) hit &= lanes_less(gap * travelled, close * fall) | lanes_less(gap, close / 4);
  LaneMask through = mask_except(sound, lanes_less(slot->t + (convex ? step : gap), slot->limit));
  Lanes next = convex ? slot->t + step : lanes_select(sound, slot->t + step, slot->last_t + slot->last_gap);
  slot->last_t = lanes_select(sound, slot->t, slot->last_t);
  slot->last_gap = lanes_select(sound, gap, slot->last_gap);
  LaneMask moves = mask_except(slot->active, hit);
  slot->t = lanes_select(moves, lanes_min(next, slot->limit), slot->t);
  slot->active = mask_except(moves, through);
  return mask_any(slot->active);
}

static INLINED unsigned march_step_all(March *march, const Lanes *distances, bool convex, bool cones) {
  Taper body = march->body, tolerance = march->tolerance;
  float narrowing = 1 / (1 + body.spread);
  unsigned going = 0;
  EACH_BIT (i, march->busy) {
    Slot *slot = &march->slots[i];
    Lanes distance = *distances++,
          gap = cones ? (distance - (body.width + body.spread * slot->t)) * narrowing : distance;
    going |= (unsigned)march_step(slot, gap, tolerance, convex, !cones) << i;
  }
  return going;
}

// How near a point is to a seam, and to the box around any copy beyond one.
typedef struct {
  Lanes seam, neighbour;
} Room;

static inline Room room_in_cell(const Op *repeat, Lanes3 p) {
  const Lanes along[3] = {p.x, p.y, p.z};
  Lanes seam = lanes_of(DEPTH_SKY), outside = lanes_of(0), farther = seam;
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    Lanes at = lanes_abs(lanes_fold(along[i], repeat->size[i], repeat->size[3 + i]) - repeat->middle[i]),
          own = lanes_positive(at - repeat->half[i]), next = repeat->size[i] - repeat->half[i] - at;
    outside += own * own;
    if (!repeat->seam[i]) continue;
    seam = lanes_min(seam, repeat->size[i] / 2 - at);
    farther = lanes_min(farther, next * next - own * own);
  }
  Lanes squared = lanes_max(outside + farther, lanes_of(1e-12F));
  return (Room){seam, squared * lanes_rough_inverse_sqrt(squared)};
}

// A repeat knows only the copy in the point's own cell. If that is lopsided the next may be nearer, so a step
// ends short of that one, though never so near that it would count as a hit.
static inline void stop_at_seams(const March *march, const Op *repeat, const Lanes3 *points,
                                 Lanes *restrict distances) {
  const float width = march->body.width + 2 * march->tolerance.width + 1e-3F,
              spread = march->body.spread + 2 * march->tolerance.spread;
  EACH_BIT (i, march->busy) {
    Room room = room_in_cell(repeat, op_local_point(repeat, *points++));
    *distances =
        lanes_min(*distances, lanes_max(room.neighbour, room.seam + width + spread * march->slots[i].t));
    distances++;
  }
}

typedef void MarchDone(void *context, const Slot *slot, LaneMask hit);

// Steps every slot once, and hands over those that have finished. The steps have no branches between them, so
// the processor overlaps one slot's with the next.
static INLINED void march_round(March *march, bool cones, MarchDone *done, void *context) {
  Lanes3 points[FIELD_BATCH];
  Lanes distances[FIELD_BATCH];
  int count = 0;
  EACH_BIT (i, march->busy)
    points[count++] =
        lanes3_along(march->slots[i].rays.origin, march->slots[i].rays.direction, march->slots[i].t);
  if (!count) return;
  KERNEL(field_distances)(march->tape, points, count, distances);
  for (int i = 0; i < march->lopsided_count; i++) stop_at_seams(march, march->lopsided[i], points, distances);
  unsigned going = march->convex ? march_step_all(march, distances, true, cones)
                                 : march_step_all(march, distances, false, cones);
  if (++march->round % (MARCH_MOST_STEPS / 4) == 0) {
    EACH_BIT (i, going) {
      if (march->round - march->slots[i].first_round < MARCH_MOST_STEPS) continue;
      march->slots[i].t = lanes_select(march->slots[i].active, march->slots[i].last_t, march->slots[i].t);
      going &= ~(1U << i);
    }
  }
  EACH_BIT (i, march->busy & ~going)
    done(context, &march->slots[i], lanes_less(march->slots[i].t, march->slots[i].limit));
  march->busy = going;
}
