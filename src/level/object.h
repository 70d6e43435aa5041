// The things that a level lists, as their author wrote them.
#pragma once

#include "field/field.h"
#include "level/model.h"
#include "level/railway.h"

constexpr int MOST_OBJECTS = 250000;

typedef enum {
  OBJECT_WALL,
  OBJECT_PANEL,
  OBJECT_BOX,
  OBJECT_SPHERE,
  OBJECT_CAPSULE,
  OBJECT_MODEL,
  OBJECT_RAIL,
  OBJECT_JOINT,
  OBJECT_TRACK,
  OBJECT_TRAIN,
  OBJECT_BALL,
  OBJECT_DRONE,
  OBJECT_TARGET,
  OBJECT_LEVER,
  OBJECT_PLATE,
  OBJECT_USE,   // of a group; a loaded level has the group's objects in its place
  OBJECT_CRATE, // this and the rest are props
  OBJECT_POLYGON,
  OBJECT_SPINNER, // this and the rest are hinged
  OBJECT_DOOR,    // this and the rest can be worked by a trigger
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

typedef struct {
  Vec3 at;
  Color color;
  double strength, reach;
} Light;

// The light, and the limit of sight, under one sky.
typedef struct {
  double range, ambient, fog, clouds, stars;
  Color sky, hills;
  Vec3 sun;
  LIST(Light) lights;
} Weather;

#define WEATHER_KEYS(Struct, usual_range, usual_ambient)                                                       \
  KEY_AS(Struct, "sky", weather.sky, KEY_COLOR, "the colour of the sky", {0xa9cdee}),                          \
      KEY_AS(Struct, "sun", weather.sun, KEY_DIRECTION, "towards the sun", {0.5, 0.8, 0.35}),                  \
      KEY_AS(Struct, "ambient", weather.ambient, KEY_NUMBER,                                                   \
             "the share of the light that does not come from the sun", {usual_ambient}, BETWEEN(0, 1)),        \
      KEY_AS(Struct, "fog", weather.fog, KEY_NUMBER, "the share of the view that each metre hides",            \
             BETWEEN(0, 1)),                                                                                   \
      KEY_AS(Struct, "clouds", weather.clouds, KEY_NUMBER, "how much of the sky they cover", BETWEEN(0, 1)),   \
      KEY_AS(Struct, "stars", weather.stars, KEY_NUMBER, "how thickly they are sown", BETWEEN(0, 1)),          \
      KEY_AS(Struct, "hills", weather.hills, KEY_COLOR, "rings the horizon with far hills of this colour",     \
             {NAN}),                                                                                           \
      KEY_AS(Struct, "lights", weather.lights, KEY_LIST, "besides the sun", .table = &LIGHT_TABLE),            \
      KEY_AS(Struct, "range", weather.range, KEY_NUMBER, "how far one can see, in metres", {usual_range},      \
             BETWEEN(0.01, FARTHEST))

typedef struct {
  Name name;
  Weather weather;
  Shapes shape;
  Field field;
} World;

typedef struct {
  Name name;
  Shapes shape;
} NamedShape;

typedef struct {
  Vec3 at;
  double radius;
} Opening;

// One copy of a group.
typedef struct Placement {
  const struct Placement *outer; // null for a `use` in the level's own list
  Pose pose;                     // in the world, like the two below
  double angle, scale;
  Color color;
  const struct Object *use;
  int number; // from 1
} Placement;

// Each kind reads only its own keys.
typedef struct Object {
  ObjectKind kind;
  Mark mark;
  Vec3 at, rotate, size, from, to, velocity, copies, every;
  Points points;
  double radius, height, thickness, length, angle, swing, spring, mass, drag, checker, mottle, glow, spacing,
      scatter, scale;
  int bounces, up, repeats;
  bool closed, on, latch, hazard, solid;
  Color color;
  Name name, material_name, inside, file;
  Names triggers, skin;
  LIST(Opening) openings;
  Movement *motion;
  RailCollider *collider;
  LIST(TrackPiece) pieces;
  Name style, branch;
  double speed, top_speed;
  int cars, from_middle, joint_kind;
  bool coasts, aboard;

  // Worked out on loading.
  Rotation rotation;
  int entry;                  // its place in the list that it is written in
  const Placement *placement; // null if it is in no group
  LIST(Solid) solids;         // where it starts, in the world
  const Material *material;   // never null
  Trackwork *work;
  const Model *model;
  const World *world; // for a shell
  int signal;         // shared by all of one name, or −1 if nothing triggers it
  int *signals;       // for each of `triggers`
} Object;

typedef LIST(Object) Objects;

typedef struct {
  Name name;
  Objects objects;
} Group;

// A wall, panel, box, sphere, capsule or model.
static inline bool object_is_plain_solid(const Object *object) { return object->kind <= OBJECT_MODEL; }
static inline bool object_is_ball(const Object *object) {
  return object->kind == OBJECT_BALL || object->kind == OBJECT_DRONE;
}
static inline bool object_is_trackwork(const Object *object) {
  return object->kind >= OBJECT_RAIL && object->kind <= OBJECT_TRACK;
}
static inline bool object_is_railway(const Object *object) {
  return object_is_trackwork(object) || object->kind == OBJECT_TRAIN;
}
static inline bool object_is_prop(const Object *object) { return object->kind >= OBJECT_CRATE; }
static inline bool object_is_hinged(const Object *object) { return object->kind >= OBJECT_SPINNER; }

// Whether things run into it. A shell and a plate let them through, and a solid may be mere scenery.
static inline bool object_blocks(const Object *object) {
  return !object->world && object->kind != OBJECT_PLATE && (!object_is_plain_solid(object) || object->solid);
}

extern const Table OBJECT_TABLE, GROUP_TABLE, MATERIAL_TABLE, WORLD_TABLE, SHAPE_TABLE, NAMED_SHAPE_TABLE,
    LIGHT_TABLE;

// Checks an object's keys against each other, and works out its solids.
void object_finish(Reader *reader, void *target, Mark mark);
// Works them out afresh, from its keys and its `rotation`.
void object_build(Reader *reader, Object *object);
// For a model, whose solid is known only once its file has been read.
void object_set_solid(Reader *reader, Object *object, Solid solid);
Bounds object_bounds(const Object *object);

static inline int object_ball_count(const Object *object) {
  return object_is_ball(object) ? (int)(object->copies.x * object->copies.y * object->copies.z) : 0;
}

// Where one of a ball's copies starts, and how fast.
Arc object_ball_start(const Object *object, int copy);
