// An editor on a level in a scratch folder, with no window. Its view is from above, and 1280 by 720.
#pragma once

#include "editor/session.h"
#include "folder.h"

typedef struct {
  Folder *folder;
  Arena frame;
  Ui ui;
  Picture canvas;
  Sketch sketch;
  Session session;
  Level *level; // that is in play
  Play *play;
} Workshop;

// On $F/level.yaml, with unsaved text kept in $F/safe. It lives in the folder's arena.
Workshop *workshop_open(Folder *folder);
void workshop_close(Workshop *workshop);

void workshop_frame(Workshop *workshop, UiInput input);
// The pixel at which a point is seen.
Spot workshop_spot(const Workshop *workshop, Vec3 point);
void workshop_click(Workshop *workshop, Spot at, int clicks);
void workshop_drag(Workshop *workshop, Vec3 from, Vec3 to);

static inline const char *workshop_text(const Workshop *workshop) {
  return workshop->session.manuscript->sheets.items[0].text;
}
