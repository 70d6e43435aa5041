// The draw list: all that the renderer needs for one picture, in world coordinates. Its builder owns the
// memory, and the renderer keeps no pointer to it.
#pragma once

#include "field/field.h"
#include "geom/mesh.h"

// Looks along its own −Z.
typedef struct {
  Pose pose;
  double fov;         // vertical, in degrees
  double half_height; // in metres. Above 0 it makes the camera orthographic, and `fov` is unused
} Camera;

typedef struct {
  Color color;
  float glow;    // its own light, as a share of its colour
  float gloss;   // 0 to 1
  float checker; // the side of the squares in metres, or 0
  bool shadowless;
} Finish;

// A placed mesh or, with no mesh, a capsule. A capsule with no spine is a sphere.
typedef struct {
  const Mesh *mesh;
  union {
    Pose pose;
    Capsule round;
  };
  Finish finish;
} Item;

typedef ARRAY(Item) Items;

typedef struct {
  Color sky;
  Vec3 sun, up;   // unit; `sun` points towards it
  double ambient; // the share of the light that does not come from the sun
  double range;   // nothing is seen farther away
} Daylight;

// The world that the camera is in.
typedef struct {
  const Field *field; // NULL outside every shell
  const Field *skin;  // in the same frame; the field beyond it is hazed
  Pose pose;
} Interior;

typedef struct {
  Camera camera;
  Daylight daylight;
  Interior interior;
  Items still, moving;
  Items glows;   // capsules of light, brightest along the spine; `finish.glow` is their strength
  Sphere stage;  // what the shadows must cover
  uint64_t name; // changes whenever the still items, the interior, the sun or the stage do
} Scene;
