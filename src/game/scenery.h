// A level's objects as things to draw. It is made once for a level, and owns its memory.
#pragma once

#include "game/camera.h"

// What never changes in one space, for the latest vantage on it.
typedef struct {
  Arena arena;
  Items items;
  Occluders occluders;
  uint64_t name;
  Field field; // a copy of a world's that changes, to set to each frame's time
} Stills;

typedef struct {
  Arena arena;
  uint64_t name;
  Clusters *meshes; // for each object but a model, where it was authored
  Clusters cube;    // a metre wide
  Stills *stills;   // for each space
} Scenery;

// The spaces whose shells' openings are seen through; each one's portal is its index from 1.
typedef struct {
  int spaces[SCENE_MOST_PORTALS], count;
} Gateways;

// One scene in the making.
typedef struct {
  Arena *arena; // the frame's
  Scene *scene;
  Scenery *scenery;
  const Play *play;
  const Vantage *vantage;
  Gateways gateways;
} Staging;

// `name` must differ from that of any scenery which the same renderer has drawn.
Scenery scenery_build(const Level *level, uint64_t name);
void scenery_free(Scenery *scenery);

// Adds the objects that stand still.
void scenery_add_still(const Staging *staging);

typedef enum { FACES_ALL, FACES_OF_SKIN, FACES_NOT_OF_SKIN } Faces;

// `pose` takes it from where it was authored, and `flash` adds to its glow.
void scenery_add_object(const Staging *staging, Items *items, const Object *object, const Pose *pose,
                        Faces faces, double flash);

// Gives a moving solid its contact shade.
void scenery_add_occluder(const Staging *staging, const Solid *solid);
