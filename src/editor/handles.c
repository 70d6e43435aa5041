#include "editor/handles.h"

constexpr int MOST_POINT_HANDLES = 200;
constexpr double TURN_GAP_UNITS = 30;
constexpr double LEAST_LENGTH = 0.01;

typedef struct {
  Arena *arena;
  Handles handles;
  const Object *object;
  const Table *table;
  Pose pose;
  Vec3 facing; // of a parallel view, along which nothing can be dragged; or zero
} Listing;

// The handle's `at` and `axis` come in the object's own frame.
static void add_length(Listing *listing, Handle handle) {
  handle.kind = HANDLE_LENGTH;
  handle.at = pose_apply(&listing->pose, handle.at);
  handle.axis = rotation_apply(&listing->pose.rotation, handle.axis);
  if (fabs(vec3_dot(handle.axis, listing->facing)) < 0.95)
    ARRAY_PUSH(listing->arena, &listing->handles, handle);
}

static void add_number(Listing *listing, const char *key, Vec3 axis, double reach, double rate) {
  if (table_key(listing->table, key))
    add_length(listing, (Handle){.at = vec3_scale(axis, reach), axis, key, -1, rate, false});
}

// A crate stands on the floor, and grows both ways.
static void add_faces(Listing *listing) {
  const Object *object = listing->object;
  const bool is_box = object->kind == OBJECT_BOX;
  for (int face = 0; face < 6; face++) {
    const int index = face / 2;
    const Vec3 axis = vec3_scale(vec3(index == 0, index == 1, index == 2), face % 2 ? -1 : 1);
    const Vec3 at = vec3_along(vec3(0, is_box ? 0 : object->size.y / 2, 0), axis, object->size.axis[index] / 2);
    if (is_box || axis.y >= 0)
      add_length(listing, (Handle){.at = at, axis, "size", index, is_box || index == 1 ? 1 : 2, is_box});
  }
}

static void add_point(Listing *listing, HandleKind kind, const char *key, int index, Vec3 point) {
  const Pose frame = {listing->object->at, listing->object->rotation};
  ARRAY_PUSH(listing->arena, &listing->handles,
             (Handle){kind, pose_apply(&frame, point), .key = key, .index = index});
}

static void add_points(Listing *listing) {
  const Object *object = listing->object;
  const Points *points = &object->points;
  const char *key = object->kind == OBJECT_PANEL ? "corners" : "points";
  for (int i = 0; i < int_min(points->count, MOST_POINT_HANDLES); i++) {
    add_point(listing, HANDLE_POINT, key, i, points->items[i]);
    if (i + 1 < points->count || object->closed || object->kind != OBJECT_WALL)
      add_point(listing, HANDLE_NEW_POINT, key, i,
                vec3_mix(points->items[i], points->items[(i + 1) % points->count], 0.5));
  }
  if (object->kind != OBJECT_CAPSULE) return;
  add_point(listing, HANDLE_POINT, "from", -1, object->from);
  add_point(listing, HANDLE_POINT, "to", -1, object->to);
}

// What is resized as a whole has one knob at the side of its bounds.
static void add_whole(Listing *listing, const Subject *subject) {
  const Object *object = listing->object;
  const double reach = greater(subject->bounds.high.x - listing->pose.at.x, LEAST_LENGTH);
  const bool by_height = object->kind == OBJECT_MODEL && !isnan(object->height);
  const double value = by_height ? object->height : subject->own ? subject->own->scale : fabs(object->size.x);
  listing->pose.rotation = ROTATION_NONE;
  add_number(listing, by_height ? "height" : "scale", vec3(1, 0, 0), reach, value / reach);
}

static void add_sizes(Listing *listing, const Subject *subject) {
  const Object *object = listing->object;
  if (object->kind == OBJECT_USE || object->kind == OBJECT_MODEL) {
    add_whole(listing, subject);
    return;
  }
  const double spread = object->kind == OBJECT_SPINNER || object->from_middle ? 2 : 1;
  if (table_key(listing->table, "size")) add_faces(listing);
  add_points(listing);
  add_number(listing, "length", object->kind == OBJECT_RAIL ? vec3(0, 0, 1) : vec3(1, 0, 0),
             object->length / spread, spread);
  add_number(listing, "height", VEC3_UP, object->height, 1);
  if (object->kind == OBJECT_CAPSULE)
    listing->pose.at = pose_apply(&listing->pose, vec3_mix(object->from, object->to, 0.5));
  add_number(listing, "radius",
             object->kind == OBJECT_CAPSULE ? vec3_side(vec3_sub(object->to, object->from)) : vec3(1, 0, 0),
             object->radius, 1);
}

// No object stands for the player.
static bool can_turn(const Object *object) {
  const Table *table = object ? &OBJECT_TABLE.kinds[object->kind] : nullptr;
  return !object || (!object->branch.text &&
                     (table_key(table, "rotate") || table_key(table, "angle") || object->points.count ||
                      object->kind == OBJECT_TRAIN || !vec3_is_zero(object->velocity)));
}

Handles handles_of(const Sketch *sketch, const Level *level, const Subject *subject) {
  if (!subject_exists(subject)) return (Handles){};
  const Object *object = subject->object;
  const Pose pose = subject_pose(subject, level);
  Listing listing = {sketch->arena, .object = object,
                     .table = object ? &OBJECT_TABLE.kinds[object->kind] : nullptr, .pose = pose,
                     .facing = view_is_parallel(&sketch->view) ? VEC3_UP : VEC3_ZERO};
  if (object) add_sizes(&listing, subject);
  const double unit = sketch_metres(sketch, pose.at),
               reach = lesser(vec3_length(vec3_flat(bounds_size(subject->bounds))) / 2, 130 * unit);
  const Vec3 way = vec3_unit_or(vec3_flat(vec3_sub(pose.rotation.x, pose.rotation.z)), vec3(1, 0, 0));
  if (can_turn(object))
    ARRAY_PUSH(sketch->arena, &listing.handles,
               (Handle){HANDLE_TURN, .at = vec3_along(pose.at, way, reach + TURN_GAP_UNITS * unit)});
  return listing.handles;
}

// A drag is either level or upright, and the axes that it leaves alone are not snapped.
static Vec3 snapped_step(Vec3 from, Vec3 step, double grid) {
  const Vec3 to = vec3_add(from, step);
  if (fabs(step.y) >= TOLERANCE) return vec3(0, snapped(to.y, grid) - from.y, 0);
  return vec3(snapped(to.x, grid) - from.x, 0, snapped(to.z, grid) - from.z);
}

// Scales and radii are small numbers, so they snap more finely.
static double grain_for(const Key *key, double grid) {
  if (same_word(key->name, "scale")) return grid / 10;
  return same_word(key->name, "radius") ? grid / 5 : grid;
}

static void pull_length(const Handle *handle, const Form *form, const Subject *subject, double metres,
                        double grid) {
  const Key *key = table_key(form->table, handle->key);
  Vec3 vector = key_is_vector(key) ? form_vector(form, key->name, -1) : vec3_all(form_number(form, key->name));
  // A negative scale mirrors a model, and keeps its sign.
  const double old = fabs(vector.axis[int_max(handle->index, 0)]), grain = grain_for(key, grid);
  const double value = greater(snapped(old + handle->rate * metres / subject_scale(subject), grain),
                               greater(grain, LEAST_LENGTH));
  if (handle->index >= 0) vector.axis[handle->index] = value;
  else vector = vec3_scale(vector, value / old);
  if (key_is_vector(key)) form_set_vector(form, key->name, -1, vector);
  else form_set_number(form, key->name, value);
  if (handle->is_face)
    form_move(form,
              vec3_scale(subject_localise(subject, handle->axis), subject_scale(subject) * (value - old) / 2));
}

static void pull_point(const Handle *handle, const Form *form, const Subject *subject, Vec3 step, double grid) {
  const Node *points = node_value(form->map, handle->key);
  const bool is_new = handle->kind == HANDLE_NEW_POINT;
  Vec3 point = form_vector(form, handle->key, handle->index);
  if (is_new) point = vec3_mix(point, form_vector(form, handle->key, (handle->index + 1) % points->count), 0.5);
  step = vec3_scale(rotation_undo(&subject->object->rotation, step), 1 / subject_scale(subject));
  const bool is_tilted = subject->object->rotation.y.y < 1 - 1e-9;
  point = vec3_add(point, is_tilted ? step : snapped_step(point, step, grid));
  if (!is_new) form_set_vector(form, handle->key, handle->index, point);
  else
    patch_insert(form->patch, form->map, points, handle->index,
                 patch_value(form->patch->arena, vector_yaml(form->patch->arena, point,
                                                             point.y == 0 && points->children[0]->count == 2)));
}

void handle_pull(const Handle *handle, const Form *form, const Subject *subject, Pose pose, Vec3 step,
                 Snapping snapping) {
  const Vec3 from = vec3_flat(vec3_sub(handle->at, pose.at)), to = vec3_add(from, step);
  switch (handle->kind) {
  case HANDLE_BODY:
    form_move(form, snapped_step(form_anchor(form), subject_localise(subject, step), snapping.grid));
    break;
  case HANDLE_TURN:
    form_turn(form, snapped(degrees_of(atan2(vec3_cross(from, to).y, vec3_dot(from, to))), snapping.angle));
    break;
  case HANDLE_LENGTH: pull_length(handle, form, subject, vec3_dot(step, handle->axis), snapping.grid); break;
  default: pull_point(handle, form, subject, step, snapping.grid);
  }
}
