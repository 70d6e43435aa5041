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
