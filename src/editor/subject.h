// The things in a level that can be picked with the mouse, and how each leads back to its text.
#pragma once

#include "editor/address.h"
#include "game/sketch.h"

// It still holds after a change that leaves the lists as they are.
typedef struct {
  Address address; // of its keys; with no depth, nothing is selected
  int copy;        // the number of the placement that it is in, or 0
} Selection;

// It points into one level.
typedef struct {
  const Object *object;   // null for the player
  const Placement *frame; // that its keys are measured in, or null
  const Placement *own;   // for a `use`: its first copy
  Bounds bounds;          // empty if there is no such thing
} Subject;

// Names are kept in the arena.
Selection selection_of(Arena *arena, const Manuscript *manuscript, const Object *object,
                       const Placement *frame);
static inline Selection selection_of_player() { return (Selection){.address = {0, 1, {{"player", 0}}}}; }
// An object's address ends with its list, its index there and its kind.
static inline bool selection_is_object(const Selection *selection) { return selection->address.depth >= 3; }
static inline bool selection_same(const Selection *a, const Selection *b) {
  return a->copy == b->copy && address_same(&a->address, &b->address);
}

Subject subject_find(const Manuscript *manuscript, const Level *level, const Selection *selection);
static inline bool subject_exists(const Subject *subject) { return !bounds_are_empty(subject->bounds); }
// Whether one of the level's objects is it, or part of it.
bool subject_holds(const Subject *subject, const Object *object);
// Where it is and how it is turned, in the world.
Pose subject_pose(const Subject *subject, const Level *level);
// From a step in the world to one in its keys' own frame.
Vec3 subject_localise(const Subject *subject, Vec3 step);
static inline double subject_scale(const Subject *subject) {
  return subject->frame ? subject->frame->scale : 1;
}

typedef struct {
  bool is_hit;
  const Object *object; // null for the player
  Vec3 at;
} Pick;

// What is under the pointer, give or take a few pixels; scenery, targets and shells too.
Pick pick_at(const Sketch *sketch, const Course *course, Spot pointer);

// A first click takes an object's outermost group. One that goes `deeper` takes the next within the selection.
Selection selection_for_click(Arena *arena, const Manuscript *manuscript, const Selection *now,
                              const Object *object, bool deeper);
