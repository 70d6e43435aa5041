// The changes that tools, buttons and keys have in common.
#include "editor/session.h"
#include "editor/sharing.h"

// Each is a walk through the whole sheet, to find what shares it.
constexpr int MOST_SPLICES_SEARCHED = 8;

void editor_say(Editor *editor, Color color, const char *format, ...) {
  Arena scratch = {};
  va_list arguments;
  va_start(arguments, format);
  SDL_utf8strlcpy(editor->message, arena_format_list(&scratch, format, arguments), sizeof editor->message);
  va_end(arguments);
  editor->message_color = color;
  arena_free(&scratch);
}

// A mistake's place is left out, as it is in a text that was never kept.
bool editor_report_refusal(Editor *editor) {
  const Problems *refusal = &editor->manuscript.refusal;
  for (int i = 0; i < refusal->list.count; i++) {
    const Problem *problem = &refusal->list.items[i];
    if (!problem->is_error) continue;
    editor_say(editor, UI_ERROR, "Not done: %s", problem->mark.line ? problem->cause : problem->text);
    return true;
  }
  return false;
}

bool session_try(const Session *session, const Address *address, Patch *patch) {
  const char *shared = "";
  for (int i = 0; !*shared && i < int_min(patch->splices.count, MOST_SPLICES_SEARCHED); i++)
    if (patch->splices.items[i].node)
      shared = sharing_of_node(session->arena, &session->manuscript->sheets.items[address->sheet],
                               patch->splices.items[i].node);
  editor_say(session->editor, UI_NOTICE, "%s%s", shared,
             sharing_of_address(session->arena, session->manuscript, address));
  if (manuscript_try(session->manuscript, address->sheet, patch_apply(patch))) return true;
  editor_report_refusal(session->editor);
  return false;
}

bool session_change(const Session *session, const Address *address, Patch *patch) {
  session->editor->drag.is_on = false;
  manuscript_drop(session->manuscript);
  const bool loads = session_try(session, address, patch);
  manuscript_keep(session->manuscript);
  return loads;
}

void session_select(const Session *session, Selection selection) {
  Editor *editor = session->editor;
  editor->selection = selection;
  editor->page = selection.address;
  editor->inspector_scrolled = 0;
}

Form session_form(const Session *session, Patch *patch) {
  const Address *address = &session->editor->selection.address;
  *patch = manuscript_patch(session->manuscript, address->sheet, session->arena);
  return form_at(patch, address);
}

bool session_add_object(const Session *session, const char *yaml) {
  const Address top = {}, objects = address_with_key(&top, "objects");
  const Place list = address_find(session->manuscript, &objects);
  const int count = list.node ? list.node->count : 0;
  Patch patch = manuscript_patch(session->manuscript, 0, session->arena);
  if (list.node) patch_insert(&patch, list.parent, list.node, count - 1, patch_value(session->arena, yaml));
  else
    patch_set(&patch, patch.root, "objects",
              patch_value(session->arena, arena_format(session->arena, "[%s]", yaml)));
  if (!session_change(session, &objects, &patch)) return false;
  const Address item = address_with_index(&objects, count);
  session_select(session, (Selection){.address = address_past_kind(session->manuscript, &item)});
  return true;
}

bool session_may_move(const Session *session, const Subject *subject) {
  const char *branch = subject->object ? subject->object->branch.text : nullptr;
  if (branch)
    editor_say(session->editor, UI_NOTICE,
               "This track starts `from` the snap point %.60s, and moves with that.", branch);
  return !branch;
}

void session_nudge(const Session *session, Vec3 step, double degrees) {
  const Selection *selection = &session->editor->selection;
  const Subject subject = subject_find(session->manuscript, session->manuscript->level, selection);
  Patch patch;
  const Form form = session_form(session, &patch);
  if (!form.map || !subject_exists(&subject) || !session_may_move(session, &subject)) return;
  if (degrees != 0) form_turn(&form, degrees);
  else form_move(&form, subject_localise(&subject, step));
  session_change(session, &selection->address, &patch);
}

// What the copy has through an alias is the original's too, and then it must stay put. Null if the text cannot
// be parsed.
static const char *with_copy_aside(const Session *session, const char *text, const Address *copy) {
  Patch patch = patch_begin(session->arena, text);
  if (!patch.root) return nullptr;
  const Form form = form_at(&patch, copy);
  const double grid = greater(session_snapping(session).grid, 0.5);
  if (form.map) form_move(&form, vec3(grid, 0, grid));
  const Sheet sheet = {.text = text, .root = patch.root};
  for (int i = 0; i < patch.splices.count; i++)
    if (*sharing_of_node(session->arena, &sheet, patch.splices.items[i].node)) return text;
  return patch_apply(&patch);
}

// The copy is moved aside in the same step, or it would be hidden in the original.
void session_duplicate(const Session *session) {
  Selection copy = session->editor->selection;
  if (!selection_is_object(&copy) || !address_find(session->manuscript, &copy.address).node) return;
  const Address list = address_above(copy.address, 2);
  AddressStep *entry = &copy.address.steps[list.depth];
  Patch patch = manuscript_patch(session->manuscript, list.sheet, session->arena);
  patch_duplicate(&patch, address_find(session->manuscript, &list).node, entry->index);
  entry->index++;
  const char *text = with_copy_aside(session, patch_apply(&patch), &copy.address);
  if (text && session_change(session, &list, &(Patch){session->arena, .text = text}))
    session_select(session, copy);
}

bool session_remove_node(const Session *session, const Address *address, const Node *parent, const Node *holder,
                         const Node *child) {
  Patch patch = manuscript_patch(session->manuscript, address->sheet, session->arena);
  patch_remove(&patch, parent, holder, child);
  if (patch.splices.count) return session_change(session, address, &patch);
  editor_say(session->editor, UI_ERROR,
             "Not done: this is merged in from line %d, and can be removed only there.", child->mark.line);
  return false;
}

void session_remove(const Session *session, const Address *address) {
  const Address above = address_above(*address, 1);
  const Place place = address_find(session->manuscript, address),
              holder = address_find(session->manuscript, &above);
  if (!place.node || !address->depth) return;
  if (session_remove_node(session, address, holder.parent, holder.node, place.node) &&
      holder.table == &OBJECT_TABLE)
    session->editor->selection = (Selection){};
}

void session_remove_selection(const Session *session) {
  const Address address = address_above(session->editor->selection.address, 1);
  session_remove(session, &address);
}

// In the middle of a drag, undo takes back only that.
void session_step_history(const Session *session, bool forwards) {
  Editor *editor = session->editor;
  const bool was_dragging = editor->drag.is_on && editor->drag.has_moved;
  const int objects = session->manuscript->level->objects.count;
  editor->drag.is_on = false;
  editor->message[0] = 0;
  manuscript_drop(session->manuscript);
  problems_clear(&session->manuscript->refusal);
  if (was_dragging) return;
  const bool has_stepped =
      forwards ? manuscript_redo(session->manuscript) : manuscript_undo(session->manuscript);
  if (!has_stepped && !editor_report_refusal(editor))
    editor_say(editor, UI_DIM, "There is nothing to %s.", forwards ? "redo" : "undo");
  if (objects != session->manuscript->level->objects.count) session_select(session, (Selection){});
}

void session_save(const Session *session, Side side) {
  if (manuscript_save(session->manuscript, side)) editor_say(session->editor, UI_ACCENT, "Saved.");
  else editor_report_refusal(session->editor);
}

void session_take_tool(const Session *session, Tool tool) {
  Editor *editor = session->editor;
  wall_tool_finish(session, false);
  editor->tool = tool;
  editor->has_rail_end = editor->drag.is_on = false;
  manuscript_drop(session->manuscript);
}
