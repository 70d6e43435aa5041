// A level's objects as things to draw. It is made once for a level, and owns its memory.
#pragma once

#include "game/camera.h"

typedef struct {
  Arena arena, still_arena;
  uint64_t name;
  Mesh *meshes; // for each object, where it was authored

  // What never changes, for the latest vantage.
  Items still;
  const Field *skin;
  uint64_t still_name;
} Scenery;

// `name` must differ from that of any scenery which the same renderer has drawn.
Scenery scenery_build(const Level *level, uint64_t name);
void scenery_free(Scenery *scenery);

// Starts a scene with all that stands still: the camera, the light, the world and the fixed objects.
Scene scenery_scene(Scenery *scenery, const Course *course, const Vantage *vantage);

Finish object_finish_of(const Object *object);
// `pose` takes it from where it was authored.
Item scenery_item(const Scenery *scenery, const Level *level, const Object *object, const Pose *pose);
