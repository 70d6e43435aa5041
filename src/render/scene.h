// The draw list: all that the renderer needs for one picture, in world coordinates. Its builder owns the
// memory, and the renderer keeps no pointer to it.
#pragma once

#include "field/field.h"
#include "geom/clusters.h"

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
  float checker; // the side of the squares in metres; or, if negative, the height of level stripes
  float sheen;   // 0 to 1: the soap film that marks a shell's skin
  float mottle;  // the width of soft patches, in metres
  bool shadowless;
} Finish;

// A placed mesh or, with no mesh, a capsule. A capsule with no spine is a sphere.
typedef struct {
  Clusters mesh;
  union {
    struct {
      Pose pose;
      float scale[3];
    };
    Capsule round;
  };
  Finish finish;
  bool two_sided;
  uint8_t portal; // for a skin with openings: one of the scene's portals, from 1
} Item;

typedef ARRAY(Item) Items;

// A box, grown by a radius, that darkens the surfaces within reach of it. It is not drawn itself.
typedef struct {
  Box box;
  double radius, reach;
} Occluder;

typedef ARRAY(Occluder) Occluders;

// The last shows the work of marching, and which side of a skin is seen.
typedef enum { SHADING_PLAIN, SHADING_FULL, SHADING_STEPS } Shading;

// What full shading may leave out, to be quicker.
typedef struct {
  bool no_occlusion, no_mirrors;
  bool coarse_shadows;
} Thrift;

typedef struct {
  Vec3 at;
  Color color;
  double strength, reach;
} Lamp;

typedef struct {
  Color sky, hills;     // the second may be COLOR_UNSET
  Vec3 sun, up;         // unit; `sun` points towards it
  double ambient;       // the share of the light that does not come from the sun
  double range;         // nothing is seen farther away
  double fog;           // the share of the view that each metre hides
  double clouds, stars; // each from 0 to 1
  ARRAY(Lamp) lamps;
} Daylight;

// The world that is seen, if that is within a shell.
typedef struct {
  const Field *field; // null outside every shell
  Tape tape;          // the field's, or one made from it
  Pose pose;
  bool changes; // from frame to frame
} Interior;

constexpr int SCENE_MOST_PORTALS = 4;

typedef struct Scene Scene;

// Where a skin lies within any of these spheres, the scene on its other side is seen in its place.
typedef struct {
  ARRAY(Sphere) openings;
  const Scene *beyond; // with the same camera, and no portals of its own
} Portal;

struct Scene {
  Camera camera;
  double time;
  Thrift thrift; // a portal's scene follows that of the scene around
  Daylight daylight;
  Interior interior;
  Items still, moving;
  Items skin;  // of the shell around, which is seen from within: it shimmers, and the field beyond it is hazed
  Items glows; // capsules of light, brightest along the spine; `finish.glow` is their strength
  Occluders still_occluders, moving_occluders;
  ARRAY(Portal) portals;
  Sphere stage;  // what the shadows must cover
  int place;     // tells apart the scenes whose shadows are worth keeping side by side
  uint64_t name; // changes whenever the still items, the interior, the sun or the stage do
};
