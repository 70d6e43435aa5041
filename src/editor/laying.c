// The track tool. Each piece snaps its back end, Rail.B, to the end in hand, and its front end, Rail.F, is
// next.
#include "editor/session.h"
#include "game/palette.h"

constexpr int MOST_RAIL_ENDS = 1000;
constexpr double JOINED = 0.05;
constexpr double END_UNITS = 14;

typedef struct {
  const char *label;
  TrackPieceKind kind;
  const char *keys;
} Piece;

static const Piece PIECES[] = {{"straight", TRACK_STRAIGHT, "length: 10"},
                               {"short", TRACK_STRAIGHT, "length: 4"},
                               {"left", TRACK_CURVE, "radius: 12, angle: 45"},
                               {"right", TRACK_CURVE, "radius: 12, angle: -45"},
                               {"up", TRACK_STRAIGHT, "length: 20, rise: 2"},
                               {"down", TRACK_STRAIGHT, "length: 20, rise: -2"},
                               {"fork left", TRACK_TURNOUT, "radius: 25, angle: 22.5"},
                               {"fork right", TRACK_TURNOUT, "radius: 25, angle: -22.5"},
                               {"crossing", TRACK_CROSSING, "length: 10"},
                               {"loop", TRACK_LOOP, "radius: 6, shift: 3"},
                               {"helix", TRACK_HELIX, "radius: 12, rise: 5"},
                               {"buffer", TRACK_BUFFER, ""}};

static void add_ends(Arena *arena, RailEnds *ends, const Object *track) {
  const Trackwork *work = track->work;
  const bool is_stopped =
      track->pieces.count && track->pieces.items[track->pieces.count - 1].kind == TRACK_BUFFER;
  if (!is_stopped) ARRAY_PUSH(arena, ends, (RailEnd){work->front, nullptr, track, END_FRONT});
  ARRAY_PUSH(arena, ends,
             (RailEnd){work->back, track->kind == OBJECT_TRACK ? track->name.text : nullptr, track, END_BACK});
  for (int i = 0; i < work->snaps.count; i++) {
    const SnapPoint *snap = &work->snaps.items[i];
    bool is_branch =
        !vec3_coincide(snap->pose.at, work->front.at) && !vec3_coincide(snap->pose.at, work->back.at);
    for (int j = 0; is_branch && j < work->slots.count; j++)
      is_branch = !vec3_coincide(snap->pose.at, work->slots.items[j].pose.at);
    if (is_branch) ARRAY_PUSH(arena, ends, (RailEnd){snap->pose, snap->name, track, END_BRANCH});
  }
}

// An end is taken if another faces it from the same place.
RailEnds free_rail_ends(Arena *arena, const Level *level, const Object *except) {
  RailEnds all = {}, free = {};
  for (int i = 0; i < level->objects.count && all.count < MOST_RAIL_ENDS; i++) {
    const Object *track = &level->objects.items[i];
    if (track != except && track->work && track->kind != OBJECT_JOINT) add_ends(arena, &all, track);
  }
  for (int i = 0; i < all.count; i++) {
    bool is_free = true;
    for (int j = 0; is_free && j < all.count; j++)
      is_free = vec3_distance(all.items[i].pose.at, all.items[j].pose.at) > JOINED ||
                vec3_dot(all.items[i].pose.rotation.z, all.items[j].pose.rotation.z) > 0;
    if (is_free) ARRAY_PUSH(arena, &free, all.items[i]);
  }
  return free;
}

// It is kept as a pose, as every change loads another level.
static RailEnd end_in_hand(const Session *session) {
  const Pose pose = session->editor->rail_end;
  const RailEnds ends = free_rail_ends(session->arena, session->manuscript->level, nullptr);
  for (int i = 0; i < ends.count; i++)
    if (vec3_distance(ends.items[i].pose.at, pose.at) < JOINED &&
        vec3_dot(ends.items[i].pose.rotation.z, pose.rotation.z) > 0.99)
      return ends.items[i];
  return (RailEnd){.pose = pose};
}

static void draw_end(const Session *session, Pose end, const char *word, Color color) {
  const double unit = sketch_metres(session->sketch, end.at);
  sketch_line(session->sketch, end.at, vec3_along(end.at, end.rotation.z, 30 * unit), 3, (Ink){color, 1});
  marks_draw_dot(session, end.at, END_UNITS + 2, color);
  sketch_word(session->sketch, end.at, word, 11, (Ink){PALETTE_SHADE, 1}, false);
}

void track_tool(const Session *session) {
  Editor *editor = session->editor;
  const RailEnds ends = free_rail_ends(session->arena, session->manuscript->level, nullptr);
  const RailEnd *pointed = nullptr;
  for (int i = 0; i < ends.count; i++) {
    const RailEnd *end = &ends.items[i];
    if (session_is_near(session, end->pose.at, END_UNITS)) pointed = end;
    draw_end(session, end->pose, end->kind == END_BACK ? "B" : "F",
             end == pointed ? PALETTE_INK : PALETTE_BEAM);
  }
  if (editor->has_rail_end) draw_end(session, editor->rail_end, "+", PALETTE_WAITING);
  if (!session_is_clicked(session)) return;
  editor->has_rail_end = true;
  editor->rail_end = pointed ? pointed->pose : (Pose){session_ground(session), rotation_about(VEC3_UP, 90)};
}

static bool is_written(const Manuscript *manuscript, const char *word) {
  for (int i = 0; i < manuscript->sheets.count; i++)
    if (strstr(manuscript->sheets.items[i].text, word)) return true;
  return false;
}

static const char *unused_name(const Session *session) {
  for (int number = 1;; number++) {
    const char *name = arena_format(session->arena, "junction%d", number);
    if (!is_written(session->manuscript, name)) return name;
  }
}

// A fork or a crossing needs a name, for other track to start from.
static const char *piece_yaml(const Session *session, const Piece *piece) {
  const bool is_named = piece->kind == TRACK_TURNOUT || piece->kind == TRACK_CROSSING;
  const char *name = is_named ? arena_format(session->arena, ", name: %s", unused_name(session)) : "";
  return arena_format(session->arena, "{%s: {%s%s}}", TRACK_PIECE_TABLE.kinds[piece->kind].name, piece->keys,
                      name);
}

static bool extend(const Session *session, const Object *track, const char *piece) {
  session_select(session, selection_of(&session->editor->arena, session->manuscript, track, nullptr));
  Patch patch;
  const Form form = session_form(session, &patch);
  const Node *pieces = node_value(form.map, "pieces");
  patch_insert(&patch, form.map->original, pieces, pieces->count - 1, patch_value(session->arena, piece));
  return session_change(session, &session->editor->selection.address, &patch);
}

static bool start_track(const Session *session, RailEnd end, const char *piece) {
  Arena *arena = session->arena;
  const bool is_own = end.track && !end.track->placement &&
                      manuscript_find_sheet(session->manuscript, end.track->mark.source) == 0;
  const char *start = end.name && is_own
                          ? arena_format(arena, "from: %s", text_quoted(arena, end.name))
                          : arena_format(arena, "at: %s, rotate: %s", vector_yaml(arena, end.pose.at, false),
                                         vector_yaml(arena, rotation_degrees(&end.pose.rotation), false));
  const char *style = end.track && end.track->style.text
                          ? arena_format(arena, ", style: %s", text_quoted(arena, end.track->style.text))
                          : "";
  return session_add_object(session, arena_format(arena, "{track: {%s%s, pieces: [%s]}}", start, style, piece));
}

static void lay(const Session *session, const Piece *piece) {
  Editor *editor = session->editor;
  if (!editor->has_rail_end) {
    editor_say(editor, UI_NOTICE, "First click an end of a track, or the ground to start a new one.");
    return;
  }
  const RailEnd end = end_in_hand(session);
  const bool goes_on = end.kind == END_FRONT && end.track->kind == OBJECT_TRACK && !end.track->placement;
  const char *yaml = piece_yaml(session, piece);
  if (!(goes_on ? extend(session, end.track, yaml) : start_track(session, end, yaml))) return;
  const Subject laid = subject_find(session->manuscript, session->manuscript->level, &editor->selection);
  editor->has_rail_end = laid.object && piece->kind != TRACK_BUFFER;
  if (laid.object) editor->rail_end = laid.object->work->front;
}

void track_tool_buttons(const Session *session, Column *column) {
  Area row = {};
  for (int i = 0; i < COUNT_OF(PIECES); i++)
    if (ui_button(session->ui, toolbar_half(session->ui, column, &row, i), PIECES[i].label, false))
      lay(session, &PIECES[i]);
}
