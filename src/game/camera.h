// The cameras that show a Play. None of them changes the simulation.
#pragma once

#include "game/play.h"

typedef enum { CAMERA_FIRST_PERSON, CAMERA_TOP, CAMERA_OF_LEVEL } CameraKind;

typedef struct {
  CameraKind kind;
  Camera camera;
  int space;
  double ceiling; // whatever lies wholly above this is cut away
} Vantage;

static inline CameraKind camera_of_player(const Level *level) {
  return level->view == VIEW_TOP ? CAMERA_TOP : CAMERA_FIRST_PERSON;
}

// `aspect` is the picture's width over its height. A level with no camera of its own gives the player's.
Vantage camera_vantage(const Play *play, CameraKind kind, double aspect);

Vantage camera_looking(const Play *play, CameraKind kind, Vec3 at, Vec3 forward, double fov);
// Of the space that the head is in, with all that is above the head cut away.
Vantage camera_from_above(const Course *course, Vec3 head, Vec3 centre, double half_height);

// A look that has turned so many degrees to the right and down, but never quite upright.
Vec3 camera_turned(Vec3 look, double right, double down);
