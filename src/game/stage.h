// From a Play to a whole scene: the light, the world, the objects, and the scenes beyond any openings.
#pragma once

#include "game/scenery.h"
#include "sim/preview.h"

// `preview` is null for a scene without the player. The scene lives in `frame` and in the scenery.
const Scene *stage_scene(Arena *frame, Scenery *scenery, const Play *play, const Vantage *vantage,
                         const Preview *preview);

// The field of a space's shell as it stands in this frame, or null; and where it stands.
const Field *stage_field(Scenery *scenery, const Play *play, int space, Pose *pose);
