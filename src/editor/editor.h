// The level editor. It changes a manuscript by mouse and keyboard, and draws over the level as it then loads.
// It owns its memory, and lasts for as long as one level is in play, so its history outlives a spell of
// playing.
#pragma once

#include "editor/manuscript.h"
#include "game/sketch.h"
#include "ui/widgets.h"

typedef struct Editor Editor;

// `safe_folder` may be null, and must outlive it.
Editor *editor_create(Level *level, const char *safe_folder);
void editor_destroy(Editor *editor);

// Each spell of editing starts from where the player is looking.
void editor_enter(Editor *editor, const Play *play, CameraKind camera);
void editor_leave(Editor *editor);
CameraKind editor_camera(const Editor *editor);

// After the level's files have changed. `fresh` is what they load as, or null.
void editor_follow_disk(Editor *editor, const Level *fresh);

// Its `shown` level is the one to play and to draw, after any of these.
Manuscript *editor_manuscript(Editor *editor);

// Draws over a picture of the level, and acts on the input. The play is one of the shown level that has not
// begun. Returns whether the next frame will differ even with no more input.
bool editor_frame(Editor *editor, Ui *ui, const Play *play, const Sketch *sketch, double seconds);

// What to draw under that frame: from where, and the way that a trial shot goes.
Vantage editor_vantage(const Editor *editor, const Play *play);
Vec3 editor_aim(const Editor *editor);
