// The one collision world, for balls, the aim and the player: a level's objects as they now stand.
//
// It is divided into spaces: the outside, and the inside of each shell. A thing meets only what is in its own
// space. Objects that can change have a Part. A course lives in an arena, and points into its level.
#pragma once

#include "field/touch.h"
#include "geom/bvh.h"
#include "level/level.h"
#include "sim/part.h"
#include "sim/train.h"

constexpr int STEPS_PER_SECOND = 120;
constexpr int SPACE_OUTSIDE = 0;
constexpr int NO_PART = -1;
constexpr int NO_TRAIN = -1;

constexpr double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;

typedef enum {
  LAYER_SOLID = 1,
  LAYER_FLOOR = 2, // a solid under a table, which its balls never meet
  LAYER_TARGET = 4,
  LAYER_RAILWAY = 8, // rails and cars, which a bogie's ray does not take for obstacles
  LAYER_JOINT = 16,
  LAYER_BLOCKING = LAYER_SOLID | LAYER_FLOOR | LAYER_RAILWAY,
} Layer;

typedef struct {
  Solid solid; // where the step starts
  const Solid *authored;
  const Object *object;
  int part;
  Layer layer;
  const RailSlot *slot; // its tag, if it is a rail
  const Joint *joint;   // or a joint
} Collider;

typedef struct {
  ARRAY(Collider) list;
  Bounds *bounds; // of all that each covers during the step
  Bvh bvh;
} Colliders;

typedef struct {
  const Object *shell; // null outside
  int part;            // of a shell that moves
  Solid skin;          // where the step starts
  Motion motion;
  Pose poses[2]; // of its world, at the start and the end of the step
  Field *fields; // two to take turns, for a world that changes; each is compiled when it is needed
  Colliders still, moving;
} Space;

typedef struct {
  const Level *level;
  bool flat;           // balls keep to the floor plane
  ARRAY(Space) spaces; // the outside, then the shells from the largest down: where they overlap, the later wins
  struct {
    Colliders still, moving;
  } railway; // track and cars, which are in every space
  ARRAY(Train) trains;
  Switch *switches; // for each signal
  ARRAY(Part) parts;
  int *object_spaces, *object_parts; // for each of the level's objects
  bool *signals;
  bool has_movers;
  int breakages;
  int64_t steps; // that it has been placed for
} Course;

Course course_build(Arena *arena, const Level *level);

// One whose parts can change on their own. It shares all that never changes with the original.
Course course_copy(Arena *arena, const Course *course);

// Puts the moving colliders and shells where their parts say, for the next step.
void course_place_movers(Course *course);
// The cars alone, when a train has been put somewhere between steps.
void course_place_cars(Course *course);

// The smallest space that holds a point, this long into the step.
int course_space_during(const Course *course, Vec3 point, double into_step);
static inline int course_space_at(const Course *course, Vec3 point) {
  return course_space_during(course, point, STEP_SECONDS);
}

// A shell's field, over the step.
FieldSpan course_field(const Course *course, const Space *space);

// Whether its field may be in another place at the next step.
static inline bool space_is_lively(const Space *space) { return space->part != NO_PART || space->fields; }
static inline Pose shell_pose(const Object *shell) { return (Pose){shell->at, shell->rotation}; }

// At any time during the step.
bool space_skin_may_come_near(const Space *space, Vec3 point, double reach);

// Null for a collider that never changes, or for no collider.
static inline Part *course_part_of(const Course *course, const Collider *collider) {
  return collider && collider->part != NO_PART ? &course->parts.items[collider->part] : nullptr;
}
static inline const Part *course_cab(const Course *course, int train) {
  return &course->parts.items[course->trains.items[train].first_part];
}
static inline bool course_slot_is_active(const Course *course, const RailSlot *slot) {
  return slot->active != (slot->signal >= 0 && course->switches[slot->signal].thrown);
}
