// Reads and changes the numbers of one map of keys, such as an object's, as they are written. Changes gather in
// the patch, and reading does not see them.
#pragma once

#include "editor/address.h"

typedef struct {
  Patch *patch;
  const Node *map;
  const Table *table;
  double standing_height; // of a point that is written as [x, z], for a key that stands on the floor
} Form;

// Its map is null if there is nothing at that address.
Form form_at(Patch *patch, const Address *address);

static inline bool form_takes(const Form *form, const char *key) { return table_key(form->table, key); }
static inline bool form_has(const Form *form, const char *key) { return node_value(form->map, key); }

// A key that is left out has its default. `index` is of one of a list of points, or else −1.
double form_number(const Form *form, const char *key);
Vec3 form_vector(const Form *form, const char *key, int index);
void form_set_number(const Form *form, const char *key, double number);
// It stays [x, z] for as long as that will do.
void form_set_vector(const Form *form, const char *key, int index, Vec3 vector);

// The key of an object's list of points, or null.
const char *form_points_key(const Form *form);
// The point by which it snaps to the grid.
Vec3 form_anchor(const Form *form);

void form_move(const Form *form, Vec3 step);
// About the upright, anticlockwise from above.
void form_turn(const Form *form, double degrees);
// For what has `at` and `rotate`.
void form_set_pose(const Form *form, Pose pose);

const char *vector_yaml(Arena *arena, Vec3 vector, bool on_floor);
// About X, then Y, then Z, keeping upright where it can.
Vec3 rotation_degrees(const Rotation *rotation);
