// The knobs by which the selected thing is turned and resized, and what dragging each does to its keys.
#pragma once

#include "editor/form.h"
#include "editor/subject.h"

typedef enum {
  HANDLE_BODY,
  HANDLE_TURN,
  HANDLE_LENGTH,    // slides along its axis, and changes one number
  HANDLE_POINT,     // moves one point
  HANDLE_NEW_POINT, // lies between two, and adds one after `index`
} HandleKind;

typedef struct {
  HandleKind kind;
  Vec3 at, axis; // in the world
  const char *key;
  int index;    // of a point, or of one of a key's three numbers; or −1
  double rate;  // by which the number grows for each metre
  bool is_face; // the opposite face stays where it is
} Handle;

typedef ARRAY(Handle) Handles;

Handles handles_of(const Sketch *sketch, const Level *level, const Subject *subject);

// In metres and degrees; 0 for none.
typedef struct {
  double grid, angle;
} Snapping;

static inline double snapped(double value, double grain) {
  return grain > 0 ? grain * round(value / grain) : round(value * 1000) / 1000;
}

// A drag that has gone by `step` in the world; or for a turn, round to there from the handle.
void handle_pull(const Handle *handle, const Form *form, const Subject *subject, Pose pose, Vec3 step,
                 Snapping snapping);
