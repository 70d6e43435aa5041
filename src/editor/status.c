// What the editor has to say, along the bottom.
#include "editor/session.h"
#include "replay/inspection.h"

constexpr int MOST_SHOWN_PROBLEMS = 4;

// Playing a solution through a larger level would hold up every change.
constexpr int MOST_BALLS_TO_PLAY = 100;
constexpr double LONGEST_SOLUTION_TO_PLAY = 60;

static const char *const HINTS[] = {
    [TOOL_SELECT] = "Drag moves, Shift lifts, Ctrl is free of the grid  ·  Q / E turn  ·  Double click enters "
                    "a group  ·  F aims  ·  Right drag, WASD, wheel and Tab: the view",
    [TOOL_WALL] = "Click each point. The first again closes the wall; the last again, or Enter, ends it  ·  "
                  "Backspace takes one back",
    [TOOL_TRACK] = "Click an end of a track, or the ground, and then the pieces  ·  Q / E turn a new start",
    [TOOL_ADD] = "Click where it goes. With Shift, you can add more  ·  Esc stops"};

static void find_problems(const Session *session) {
  Editor *editor = session->editor;
  Level *level = session->manuscript->level;
  if (editor->problems_level == level) return;
  level_free(editor->problems_level);
  editor->problems_level = level_share(level);
  problems_clear(&editor->problems);
  for (int i = 0; i < level->warnings.list.count; i++)
    problems_repeat(&editor->problems, &level->warnings.list.items[i]);
  const Settings settings = level_settings(level);
  Sim *sim = sim_create(level, &settings, simd_best());
  inspect_start(sim, &editor->problems);
  if (sim->balls.own <= MOST_BALLS_TO_PLAY && level->solution.count &&
      level->solution.items[level->solution.count - 1].time < LONGEST_SOLUTION_TO_PLAY)
    inspect_solution(sim, &editor->problems);
  sim_destroy(sim);
}

static bool is_same_line(Mark a, Mark b) {
  return a.source && a.line == b.line && strcmp(a.source, b.source) == 0;
}

// The last that starts at or before a mark, as a problem may lie among its keys.
static void select_at(const Session *session, Mark mark) {
  const Level *level = session->manuscript->level;
  const Object *found = nullptr;
  for (int i = 0; i < level->objects.count; i++) {
    const Object *object = &level->objects.items[i];
    if (strcmp(object->mark.source, mark.source) == 0 && object->mark.line <= mark.line &&
        (!found || object->mark.line > found->mark.line))
      found = object;
  }
  const bool is_solutions = level->solution.count && is_same_line(level->solution.items[0].mark, mark);
  if (is_same_line(level->player->mark, mark)) session_select(session, selection_of_player());
  else if (is_solutions) session->editor->page = address_with_key(&(Address){}, "solution");
  else if (found)
    session_select(session,
                   selection_of(&session->editor->arena, session->manuscript, found, found->placement));
}

// Returns the panel's area, and takes that from the bottom of the room. `spare` units stay free on its right.
static Area draw_note(Ui *ui, Area *room, const char *text, Color color, double spare) {
  const double padding = UI_PADDING * ui->unit, wrap = room->width - 2 * round(padding) - spare * ui->unit;
  const double height =
      text_size(ui->typeface, (Label){text, ui_text_size(ui), (int)wrap}).y + 2 * round(padding);
  room->height -= height + 2;
  const Area area = {room->x, room->y + room->height, room->width, height};
  Column column = ui_panel(ui, area, nullptr);
  column.area.width = wrap;
  ui_paragraph(ui, &column, text, color);
  return area;
}

static void draw_conflict(const Session *session, Area *room, const Sheet *sheet) {
  Ui *ui = session->ui;
  const Area area = draw_note(
      ui, room,
      arena_format(ui->arena, "%s has been changed outside, and you have unsaved changes.", sheet->path),
      UI_ERROR, 240);
  Area row = {area.x, area.y + 5 * ui->unit, area.width - 5 * ui->unit, area.height - 10 * ui->unit};
  const bool takes_theirs = ui_button(ui, ui_cut(ui, &row, -100), "Load that", false);
  if (ui_button(ui, ui_cut(ui, &row, -130), "Save mine over it", false)) session_save(session, SIDE_MINE);
  if (!takes_theirs) return;
  manuscript_follow_disk(session->manuscript, nullptr, SIDE_THEIRS);
  if (!editor_report_refusal(session->editor))
    editor_say(session->editor, UI_ACCENT, "Undo brings your own changes back.");
}

double status_draw(const Session *session, Area room) {
  Ui *ui = session->ui;
  Editor *editor = session->editor;
  const bool has_message = *editor->message;
  draw_note(ui, &room, has_message ? editor->message : HINTS[editor->tool],
            has_message ? editor->message_color : UI_DIM, 0);
  const Sheet *conflict = manuscript_conflict(session->manuscript);
  if (conflict) draw_conflict(session, &room, conflict);
  find_problems(session);
  const Problems *problems = &editor->problems;
  if (problems->warnings > MOST_SHOWN_PROBLEMS)
    draw_note(ui, &room,
              arena_format(ui->arena, "…and %d more, which `carom check` lists.",
                           problems->warnings - MOST_SHOWN_PROBLEMS),
              UI_NOTICE, 0);
  for (int i = int_min(problems->list.count, MOST_SHOWN_PROBLEMS) - 1; i >= 0; i--) {
    const Problem *problem = &problems->list.items[i];
    const Area area = draw_note(
        ui, &room, arena_format(ui->arena, "Line %d: %s", problem->mark.line, problem->cause), UI_NOTICE, 0);
    if (ui->input.clicks && ui_is_over(ui, area) && !ui_is_typing(ui)) select_at(session, problem->mark);
  }
  return room.y + room.height;
}
