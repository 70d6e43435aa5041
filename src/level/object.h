// The things that a level lists, as their author wrote them.
#pragma once

#include "field/field.h"
#include "level/schema.h"

typedef enum {
  OBJECT_WALL,
  OBJECT_PANEL,
  OBJECT_BOX,
  OBJECT_SPHERE,
  OBJECT_CAPSULE,
  OBJECT_BALL,
  OBJECT_DRONE,
  OBJECT_TARGET,
  OBJECT_LEVER,
  OBJECT_PLATE,
  OBJECT_CRATE, // this and the rest are props
  OBJECT_POLYGON,
  OBJECT_SPINNER, // this and the rest are hinged
  OBJECT_DOOR,
  OBJECT_GATE,
  OBJECT_FLIPPER,
} ObjectKind;

// NAN and COLOR_UNSET leave the matter to the settings and the object.
typedef struct {
  Name name;
  double restitution, friction, drag, glow, gloss;
  int breaks;
  bool swallows;
  Color color;
} Material;

extern const Material MATERIAL_PLAIN;

typedef struct {
  Vec3 slide, axis, pivot;
  double turn, spin, seconds, pause;
  bool repeat;
} Movement;

// The light, and the limit of sight, under one sky.
typedef struct {
  double range, ambient;
  Color sky;
  Vec3 sun;
} Weather;

#define WEATHER_KEYS(Struct, usual_range, usual_ambient)                                                       \
  KEY_AS(Struct, "sky", weather.sky, KEY_COLOR, "the colour of the sky", {0xa9cdee}),                          \
      KEY_AS(Struct, "sun", weather.sun, KEY_DIRECTION, "towards the sun", {0.5, 0.8, 0.35}),                  \
      KEY_AS(Struct, "ambient", weather.ambient, KEY_NUMBER,                                                   \
             "the share of the light that does not come from the sun", {usual_ambient}, BETWEEN(0, 1)),        \
      KEY_AS(Struct, "range", weather.range, KEY_NUMBER, "how far one can see, in metres", {usual_range},      \
             BETWEEN(0.01, FARTHEST))

typedef struct {
  Name name;
  Weather weather;
  Shapes shape;
  Field field;
} World;

// Each kind reads only its own keys.
typedef struct {
  ObjectKind kind;
  Mark mark;
  Vec3 at, rotate, size, from, to, velocity, copies;
  Points points;
  double radius, height, thickness, length, angle, swing, spring, mass, drag, checker, glow, spacing, scatter;
  int bounces;
  bool closed, on, latch, hazard;
  Color color;
  Name name, material_name, inside;
  Names triggers;
  Movement *motion;

  // Worked out on loading.
  LIST(Solid) solids;       // where it starts, in the world
  const Material *material; // never NULL
  const World *world;       // for a shell
  int signal;               // shared by all of one name, or −1 if nothing triggers it
  int *signals;             // for each of `triggers`
} Object;

static inline bool object_is_ball(const Object *object) {
  return object->kind == OBJECT_BALL || object->kind == OBJECT_DRONE;
}
static inline bool object_is_prop(const Object *object) { return object->kind >= OBJECT_CRATE; }
static inline bool object_is_hinged(const Object *object) { return object->kind >= OBJECT_SPINNER; }

extern const Table OBJECT_TABLE, MATERIAL_TABLE, WORLD_TABLE, SHAPE_TABLE;

// Checks an object's keys against each other, and works out its solids.
void object_finish(Reader *reader, void *target, Mark mark);
Bounds object_bounds(const Object *object);

static inline int object_ball_count(const Object *object) {
  return object_is_ball(object) ? (int)(object->copies.x * object->copies.y * object->copies.z) : 0;
}

// Where one of a ball's copies starts, and how fast.
Arc object_ball_start(const Object *object, int copy);
