// From an object's keys to its solids.
#include "level/object.h"

#include "base/hash.h"
#include "geom/polygon.h"
#include "level/reader.h"

// Corners typed to two decimals are flat enough, and two triangles then follow them.
constexpr double WORST_WARP = 0.02;

constexpr double LEVER_HEIGHT = 0.7;
constexpr double LEVER_RADIUS = 0.16;

static void reserve(Reader *reader, Object *object, int count) {
  object->solids.items = ARENA_NEW(reader->arena, Solid, count);
}
static void add(Object *object, Solid solid) { object->solids.items[object->solids.count++] = solid; }

static void add_outline(Object *object, bool closed, double thickness) {
  const Points *p = &object->points;
  for (int i = 0; i < p->count - !closed; i++)
    add(object, (Solid){SOLID_WALL, .wall = {segment_between(p->items[i], p->items[(i + 1) % p->count]),
                                             thickness / 2, object->height}});
}

static bool points_are_level(const Points *points) {
  for (int i = 1; i < points->count; i++)
    if (points->items[i].y != points->items[0].y) return false;
  return true;
}

static void build_wall(Reader *reader, Object *wall) {
  if (wall->points.count < 2) READER_ERROR(reader, wall->mark, "a wall needs at least two `points`");
  else if (!points_are_level(&wall->points))
    READER_ERROR(reader, wall->mark, "a wall's `points` must all be at one height; a panel can slope");
  else if (wall->motion && (wall->motion->axis.x != 0 || wall->motion->axis.z != 0))
    READER_ERROR(reader, wall->mark,
                 "a wall stays upright, so its `axis` must be [0, 1, 0]; a box can turn any way");
  reserve(reader, wall, wall->points.count);
  add_outline(wall, wall->closed && wall->points.count > 2, wall->thickness);
}

static void add_sheet(Reader *reader, Object *object, double lift) {
  const Points *p = &object->points;
  if (p->count < 3 || p->count > POLYGON_MOST_CORNERS) {
    READER_ERROR(reader, object->mark, "this needs 3 to %d corners, not %d", POLYGON_MOST_CORNERS, p->count);
    return;
  }
  Triangle triangles[POLYGON_MOST_CORNERS];
  int count = polygon_triangulate(p->items, p->count, triangles);
  if (!count)
    READER_ERROR(reader, object->mark,
                 "these corners cross over or lie in a line; list them in order round the edge");
  else if (polygon_warp(p->items, p->count) > WORST_WARP)
    READER_ERROR(reader, object->mark, "these corners are not in one plane; use a panel for each flat part");
  Pose lifted = {vec3(0, lift, 0), ROTATION_NONE};
  for (int i = 0; i < count; i++)
    add(object, solid_moved(&(Solid){SOLID_TRIANGLE, .triangle = triangles[i]}, &lifted));
}

static void build_polygon(Reader *reader, Object *polygon) {
  for (int i = 0; i < polygon->points.count; i++)
    if (polygon->points.items[i].y != 0)
      READER_ERROR(reader, polygon->mark, "a polygon's `points` lie on the floor; write them as [x, z]");
  reserve(reader, polygon, 2 * polygon->points.count);
  add_sheet(reader, polygon, polygon->height);
  if (polygon->solids.count && vec3_length(polygon_normal(polygon->points.items, polygon->points.count)) < 2e-4)
    READER_ERROR(reader, polygon->mark, "a polygon must cover at least a square centimetre");
  add_outline(polygon, true, 0);
}

// In its own frame.
static Solid single_solid(const Object *o) {
  switch (o->kind) {
  case OBJECT_BOX: return (Solid){SOLID_BOX, .box = {POSE_ORIGIN, vec3_scale(o->size, 0.5)}};
  case OBJECT_CRATE:
    return (Solid){SOLID_BOX, .box = {{vec3(0, o->size.y / 2, 0), ROTATION_NONE}, vec3_scale(o->size, 0.5)}};
  case OBJECT_CAPSULE: return (Solid){SOLID_CAPSULE, .capsule = {segment_between(o->from, o->to), o->radius}};
  case OBJECT_LEVER: return (Solid){SOLID_WALL, .wall = {.radius = LEVER_RADIUS, .height = LEVER_HEIGHT}};
  case OBJECT_PLATE: return (Solid){SOLID_WALL, .wall = {.radius = o->radius, .height = 0.02}};
  default:
    if (!object_is_hinged(o)) return (Solid){SOLID_SPHERE, .sphere = {VEC3_ZERO, o->radius}};
    return (Solid){SOLID_WALL,
                   .wall = {{vec3(o->kind == OBJECT_SPINNER ? -o->length / 2 : 0, 0, 0), vec3(o->length, 0, 0)},
                            o->thickness / 2,
                            o->height}};
  }
}

static void place_solids(Object *object) {
  Pose pose = {object->at, object->rotation};
  for (int i = 0; i < object->solids.count; i++)
    object->solids.items[i] = solid_moved(&object->solids.items[i], &pose);
}

static Vec3 copy_position(const Object *ball, int copy) {
  int across = (int)ball->copies.x, deep = (int)ball->copies.z, row = copy / across % deep,
      layer = copy / across / deep;
  Vec3 place = vec3(copy % across - (across - 1) / 2.0, layer, row - (deep - 1) / 2.0);
  return vec3_along(ball->at, rotation_apply(&ball->rotation, place), ball->spacing);
}

// A single layer scatters within its own plane.
Arc object_ball_start(const Object *object, int copy) {
  Arc start = {copy_position(object, copy), object->velocity, VEC3_ZERO};
  if (object->scatter == 0) return start;
  Random random = {hash_add_number(hash_add_number(hash_add_number(0, start.at.x), start.at.y), start.at.z), 0};
  SinCos heading = maths_sin_cos(random_between(&random, 0, 360));
  double up = object->copies.y > 1 ? random_between(&random, -1, 1) : 0, level = sqrt(1 - up * up);
  start.velocity =
      vec3_along(start.velocity, vec3(level * heading.cos, up, level * heading.sin), object->scatter);
  return start;
}

static void finish_ball(Reader *reader, Object *ball) {
  if (isnan(ball->at.y)) ball->at.y = ball->radius;
  if (isnan(ball->spacing)) ball->spacing = 3 * ball->radius;
  for (int i = 0; i < 3; i++)
    if (ball->copies.axis[i] != floor(ball->copies.axis[i]))
      READER_ERROR(reader, ball->mark, "`copies` needs whole numbers");
  if (object_ball_count(ball) > 1 && ball->spacing < 2 * ball->radius)
    READER_ERROR(reader, ball->mark, "the copies would overlap; `spacing` must be at least twice the radius");
}

static Bounds block_bounds(const Object *ball) {
  const int across = (int)ball->copies.x, last = object_ball_count(ball) - 1;
  const int corners[] = {0, across - 1, last - (across - 1), last};
  Bounds bounds = BOUNDS_EMPTY;
  for (int i = 0; i < COUNT_OF(corners); i++)
    bounds = bounds_join(bounds, bounds_around(copy_position(ball, corners[i]), ball->radius));
  return bounds;
}

Bounds object_bounds(const Object *object) {
  if (object_is_ball(object)) return block_bounds(object);
  if (object->kind == OBJECT_TRAIN) return bounds_around(object->at, 0);
  Bounds bounds = BOUNDS_EMPTY;
  for (int i = 0; i < object->solids.count; i++)
    bounds = bounds_join(bounds, solid_bounds(&object->solids.items[i]));
  return bounds;
}

static void find_pivot(Object *object) {
  if (object->motion && isnan(object->motion->pivot.x))
    object->motion->pivot = bounds_centre(object_bounds(object));
}

void object_set_solid(Reader *reader, Object *object, Solid solid) {
  reserve(reader, object, 1);
  add(object, solid);
  find_pivot(object);
}

static void finish_model(Reader *reader, const Object *model) {
  if (vec3_least(vec3_abs(model->size)) < 1e-6)
    READER_ERROR(reader, model->mark, "no part of `scale` can be zero");
  if (model->skin.count && !model->inside.text)
    READER_ERROR(reader, model->mark, "only a shell has a `skin`; name its world with `inside`");
}

// Its one solid is a car's body, in the car's own frame.
static void finish_train(Reader *reader, Object *train) {
  const double clearance = 0.3;
  if (isnan(train->to.x)) train->to = vec3_add(train->at, vec3(0, 0, 1));
  if (vec3_coincide(train->at, train->to))
    READER_ERROR(reader, train->mark, "`toward` is the same point as `at`, so it gives no direction");
  object_set_solid(
      reader, train,
      (Solid){SOLID_BOX, .box = {{vec3(0, (CAR_DECK + clearance) / 2, 0), ROTATION_NONE},
                                 vec3(0.85, (CAR_DECK - clearance) / 2, BOGIE_SPACING / 2 + CAR_OVERHANG)}});
}

void object_finish(Reader *reader, void *target, Mark mark) {
  Object *object = target;
  object->mark = mark;
  const bool stays_upright = object->kind == OBJECT_USE || object_is_prop(object);
  object->rotation = rotation_from_degrees(stays_upright ? vec3(0, object->angle, 0) : object->rotate);
  if (object->openings.count && !object->inside.text)
    READER_ERROR(reader, mark, "only a shell has `openings`; name its world with `inside`");
  if (object->kind != OBJECT_USE) object_build(reader, object);
}

void object_build(Reader *reader, Object *object) {
  object->solids.count = 0;
  if (object_is_ball(object)) finish_ball(reader, object);
  if (object->kind == OBJECT_MODEL) finish_model(reader, object);
  if (object->kind == OBJECT_TRAIN) finish_train(reader, object);
  if (object_is_ball(object) || object->kind == OBJECT_MODEL || object_is_railway(object)) return;
  if (object_is_prop(object) && object->at.y != 0)
    READER_ERROR(reader, object->mark, "a prop stands on the floor; write its `at` as [x, z]");

  if (object->kind == OBJECT_WALL) build_wall(reader, object);
  else if (object->kind == OBJECT_POLYGON) build_polygon(reader, object);
  else {
    reserve(reader, object, int_max(object->points.count - 2, 1));
    if (object->kind == OBJECT_PANEL) add_sheet(reader, object, 0);
    else add(object, single_solid(object));
  }
  place_solids(object);
  find_pivot(object);
}
