// What the editor's own files share: its state, and the frame in hand.
#pragma once

#include "editor/editor.h"
#include "editor/handles.h"

typedef enum { TOOL_SELECT, TOOL_WALL, TOOL_TRACK, TOOL_ADD } Tool;

typedef struct {
  CameraKind kind;
  Vec3 eye, look; // in the first-person view
  Vec3 centre;    // of the top view
  double half_height;
} EditorView;

typedef struct {
  bool is_on, has_moved;
  Handle handle;
  Spot pressed_at;
  Vec3 grabbed, step; // the point that was under the pointer, and how far it has gone
  bool is_upright;    // it goes up and down
} Drag;

typedef enum {
  END_BACK,   // Rail.B
  END_FRONT,  // Rail.F, where the track itself can go on
  END_BRANCH, // the Rail.F of a turnout's branch, or of a crossing's arm
} RailEndKind;

// Where the next piece of track goes.
typedef struct {
  Pose pose;
  const char *name;    // of the snap point, if it has one
  const Object *track; // whose end it is, or null on open ground
  RailEndKind kind;
} RailEnd;

struct Editor {
  Arena arena; // for names, and the points of a wall
  Manuscript manuscript;
  EditorView view;
  Vec3 aim;                      // of the trial shot
  int grid_choice, angle_choice; // each goes round its list

  Selection selection;
  Address page; // that the inspector shows
  int inspector_scrolled, toolbar_scrolled;
  Tool tool;
  Drag drag;
  ARRAY(Vec3) wall;
  ObjectKind adding;
  const char *adding_name; // of a group, or of a model's file
  bool has_rail_end;
  Pose rail_end;

  double status_top; // in the last frame
  char message[600];
  Color message_color;
  Problems problems;     // of the level as last kept
  Level *problems_level; // shared
};

typedef struct {
  Editor *editor;
  Manuscript *manuscript;
  Ui *ui;
  const Sketch *sketch;
  const Play *play;
  Arena *arena; // the frame's
} Session;

// changes.c. Each says what else has changed, or why nothing has.
[[gnu::format(printf, 3, 4)]] void editor_say(Editor *editor, Color color, const char *format, ...);
bool editor_report_refusal(Editor *editor);
// The first leaves its change on trial, and the second keeps it. Both return whether it loads.
bool session_try(const Session *session, const Address *address, Patch *patch);
bool session_change(const Session *session, const Address *address, Patch *patch);
void session_select(const Session *session, Selection selection);
// Of the selection. It begins the patch.
Form session_form(const Session *session, Patch *patch);
// From flow YAML, into the level's own list. It is then selected.
bool session_add_object(const Session *session, const char *yaml);
bool session_may_move(const Session *session, const Subject *subject);
void session_nudge(const Session *session, Vec3 step, double degrees);
void session_duplicate(const Session *session);
// `child` is an item or a value of `holder`, at that address or below it.
bool session_remove_node(const Session *session, const Address *address, const Node *parent, const Node *holder,
                         const Node *child);
void session_remove(const Session *session, const Address *address);
void session_remove_selection(const Session *session);
void session_step_history(const Session *session, bool forwards);
void session_save(const Session *session, Side side);
// Ends what the last tool was doing.
void session_take_tool(const Session *session, Tool tool);

// navigation.c
// Returns whether keys are held that will move it again.
bool session_move_view(const Session *session, double seconds);
Snapping editor_snapping(const Editor *editor);
// None while Ctrl is held.
Snapping session_snapping(const Session *session);
Line session_ray(const Session *session);
// Whether the pointer is within so many units of where a point is seen.
bool session_is_near(const Session *session, Vec3 point, double units);
// Where the pointer is on a level plane; and on the ground, snapped to the grid.
Vec3 session_point_on(const Session *session, double height);
Vec3 session_ground(const Session *session);

// dragging.c, building.c and laying.c: one tool's turn.
void select_tool(const Session *session);
void wall_tool(const Session *session);
void add_tool(const Session *session);
void track_tool(const Session *session);
void track_tool_buttons(const Session *session, Column *column);
void wall_tool_finish(const Session *session, bool is_closed);
typedef ARRAY(RailEnd) RailEnds;
RailEnds free_rail_ends(Arena *arena, const Level *level, const Object *except);

// marks.c
void marks_draw(const Session *session);
void marks_draw_grid(const Session *session, Vec3 around);
void marks_draw_dot(const Session *session, Vec3 at, double size, Color color);

// inspector.c and toolbar.c
void inspector_draw(const Session *session, Area area);
void toolbar_draw(const Session *session, Area area);
// Buttons go two to a row.
Area toolbar_half(const Ui *ui, Column *column, Area *row, int index);

// status.c: messages, the question of a file that has changed outside, and the list of problems; from the
// bottom up. Returns where its top is.
double status_draw(const Session *session, Area room);

// shortcuts.c
void shortcuts_take_key(const Session *session);

static inline bool session_is_clicked(const Session *session) {
  return session->ui->input.clicks && !session->ui->is_over_panel && !ui_is_typing(session->ui);
}
