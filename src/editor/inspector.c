// The inspector: one page of a level's text at a time, with a row for each key that the schema allows there.
#include "editor/session.h"
#include "editor/sharing.h"
#include "level/typed.h"

constexpr double ROW = 21;
constexpr double NAME_WIDTH = 96;

typedef struct {
  const Session *session;
  Ui *ui;
  Column column;
  Address address;
  Place place;
  bool is_stale; // after a change, its nodes are gone
} Page;

static void turn_to(Page *page, Address address) {
  Editor *editor = page->session->editor;
  editor->page = address_past_kind(&editor->manuscript, &address);
  editor->scrolled[0] = 0;
}

static Patch begin(const Page *page) {
  return manuscript_patch(page->session->manuscript, page->address.sheet, page->session->arena);
}

static bool change(Page *page, Patch *patch) {
  page->is_stale = true;
  return session_change(page->session, &page->address, patch);
}

static const Node *checked(const Page *page, const Node *value) {
  if (!value)
    editor_say(page->session->editor, UI_ERROR,
               "Not done: that is not one value. Check its brackets and quotes.");
  return value;
}

static void set(Page *page, const Key *key, const char *typed) {
  const Node *value = checked(page, typed_value(page->ui->arena, key, typed));
  Patch patch = begin(page);
  if (value) patch_set_key(&patch, page->place.node, key, value);
  if (value) change(page, &patch);
}

static void remove_key(Page *page, const Key *key) {
  const char *name;
  const Node *holder = key_holder(page->ui->arena, page->place.node, key, &name),
             *value = node_value(holder, name);
  Patch patch = begin(page);
  if (value)
    patch_remove(&patch, holder == page->place.node ? page->place.parent : page->place.node->original, holder,
                 value);
  if (patch.splices.count) change(page, &patch);
  else if (value)
    editor_say(page->session->editor, UI_ERROR,
               "Not done: this is merged in from line %d, and can be removed only there.", value->mark.line);
}

static const char *summary_of(Arena *arena, const Node *node, Place place) {
  if (place.kind == PLACE_LIST || place.kind == PLACE_NAMED)
    return arena_format(arena, "%d  ›", node->count / (place.kind == PLACE_NAMED ? 2 : 1));
  return arena_format(arena, "%s  ›", place.kind == PLACE_KIND ? node->children[0]->text : "open");
}

static void draw_branch(Page *page, Area area, const Key *key, const Node *value) {
  const Place place = place_of_key(key);
  if (!ui_button(page->ui, area, value ? summary_of(page->ui->arena, value, place) : "add", false)) return;
  if (!value) set(page, key, place_starter(page->ui->arena, place));
  turn_to(page, address_with_key(&page->address, key->name));
}

static void draw_leaf(Page *page, Area area, const Key *key, const Node *value) {
  Ui *ui = page->ui;
  const char *usual = key_default_text(ui->arena, key);
  const Node *shown = value || !*usual ? value : patch_value(ui->arena, usual);
  const char *text = shown ? typed_text(ui->arena, key, shown) : "";
  if (key->type == KEY_FLAG || key->type == KEY_WORD) {
    if (ui_button(ui, area, text, false)) set(page, key, key_next_word(key, text));
    return;
  }
  const char *typed = ui_field(ui, area, text, value ? UI_INK : UI_DIM);
  if (typed && *typed) set(page, key, typed);
  else if (typed) remove_key(page, key);
}

// What else a change will reach is said before it is made: by the row's colour, and in words on pointing at it.
static void draw_key(Page *page, const Key *key) {
  Ui *ui = page->ui;
  const char *name;
  const Node *holder = key_holder(ui->arena, page->place.node, key, &name), *value = node_value(holder, name);
  const Sheet *sheet = &page->session->manuscript->sheets.items[page->address.sheet];
  Area row = ui_row(ui, &page->column, ROW);
  if (row.height == 0) return;
  const bool is_leaf = place_of_key(key).kind == PLACE_VALUE, is_over = ui_is_over(ui, row);
  const char *shared = value && is_leaf && (is_over || sheet->root->weight < 20'000)
                           ? sharing_of_value(ui->arena, sheet, value)
                           : "";
  const Area label = ui_cut(ui, &row, page->place.table == &SETTINGS_TABLE ? 156 : NAME_WIDTH),
             cross = ui_cut(ui, &row, -ROW);
  ui_label(ui, label, key->name, *shared ? UI_NOTICE : value ? UI_INK : UI_DIM);
  if (is_over && (*shared || ui_is_over(ui, label)))
    ui->tip = arena_format(ui->arena, "%s%s", shared, key->help);
  (is_leaf ? draw_leaf : draw_branch)(page, row, key, value);
  if (!page->is_stale && value && !key->required && ui_button(ui, cross, "×", false)) remove_key(page, key);
}

static void draw_keys(Page *page) {
  for (const Table *part = page->place.table; part; part = part->also)
    for (const Key *key = part->keys; key && key->name && !page->is_stale; key++)
      if (!key->personal) draw_key(page, key);
}

static void open_item(Page *page, Address address) {
  const Session *session = page->session;
  turn_to(page, address);
  if (page->place.table == &OBJECT_TABLE && address.depth == 2)
    session->editor->selection = (Selection){.address = session->editor->page};
}

static void draw_item(Page *page, int index) {
  Ui *ui = page->ui;
  Area row = ui_row(ui, &page->column, ROW);
  if (row.height == 0) return;
  const Node *list = page->place.node, *item = list->children[index];
  const bool is_named = page->place.kind == PLACE_NAMED, has_kind = !is_named && page->place.table->kinds;
  const char *name = is_named ? item->text : has_kind ? item->children[0]->text : page->place.table->name;
  const bool is_removed = ui_button(ui, ui_cut(ui, &row, -ROW), "×", false);
  if (!ui_button(ui, row, arena_format(ui->arena, "%s, line %d  ›", name, item->mark.line), false) &&
      !is_removed)
    return;
  const Address address =
      is_named ? address_with_key(&page->address, arena_format(&page->session->editor->arena, "%s", name))
               : address_with_index(&page->address, index);
  page->is_stale = is_removed;
  if (is_removed) session_remove(page->session, &address);
  else open_item(page, address);
}

// A kind's name alone stands for the least that it needs.
static const Node *new_item(const Page *page, const char *typed) {
  Arena *arena = page->ui->arena;
  for (const Table *kind = page->place.table->kinds; kind && kind->name; kind++)
    if (same_word(kind->name, typed))
      return patch_value(
          arena, arena_format(arena, "{%s: %s}", kind->name, place_starter(arena, place_of_item(kind))));
  return checked(page, patch_value(arena, *typed == '{' ? typed : arena_format(arena, "{%s}", typed)));
}

static void draw_adding(Page *page) {
  Ui *ui = page->ui;
  const Place place = page->place;
  const char *starter = place_starter(ui->arena, place_of_item(place.table));
  Area row = ui_row(ui, &page->column, ROW);
  ui_label(ui, ui_cut(ui, &row, NAME_WIDTH),
           place.kind == PLACE_NAMED ? "new name"
           : place.table->kinds      ? "add a kind"
                                     : "add keys",
           UI_DIM);
  ui_tip(ui, row,
         place.kind == PLACE_NAMED
             ? "Type a name, and press Enter."
             : arena_format(ui->arena, "Type %s, and press Enter.",
                            place.table->kinds ? "a kind, or a kind and its keys"
                                               : "keys such as `a: 1, b: 2`, or just {}"));
  const char *typed = ui_field(ui, row, "", UI_INK);
  if (!typed || (place.kind == PLACE_NAMED && node_value(place.node, typed))) return;
  const Node *item = place.kind == PLACE_NAMED ? patch_value(ui->arena, starter) : new_item(page, typed);
  Patch patch = begin(page);
  if (item && place.kind == PLACE_NAMED) patch_set(&patch, place.node, typed, item);
  else if (item) patch_insert(&patch, place.parent, place.node, place.node->count - 1, item);
  if (item) change(page, &patch);
}

static const char *title_of(Arena *arena, const Address *address) {
  Scroll title = {};
  for (int i = int_max(address->depth - 3, 0); i < address->depth; i++)
    scroll_add(arena, &title, "%s%s", title.count ? " › " : "",
               address->steps[i].key ? address->steps[i].key
                                     : arena_format(arena, "%d", address->steps[i].index + 1));
  return address->depth ? scroll_text(&title) : address->sheet ? "included file" : "level";
}

static void draw_heading(Page *page) {
  Ui *ui = page->ui;
  const Manuscript *manuscript = page->session->manuscript;
  Area row = ui_row(ui, &page->column, 24);
  const Address above = address_above(page->address, 1);
  if ((page->address.depth || page->address.sheet) && ui_button(ui, ui_cut(ui, &row, 24), "‹", false))
    turn_to(page, !page->address.depth                                  ? (Address){}
                  : address_find(manuscript, &above).kind == PLACE_KIND ? address_above(above, 1)
                                                                        : above);
  ui_label(ui, ui_cut(ui, &row, -62), arena_format(ui->arena, "line %d", page->place.node->mark.line), UI_DIM);
  ui_label(ui, row, title_of(ui->arena, &page->address), UI_ACCENT);
  ui_tip(ui, row, page->place.table->help);
  ui_paragraph(ui, &page->column, sharing_of_address(ui->arena, manuscript, &page->address), UI_NOTICE);
}

static void draw_included(Page *page) {
  const Manuscript *manuscript = page->session->manuscript;
  for (int i = 1; i < manuscript->level->files.count; i++) {
    const char *path = manuscript->level->files.items[i].path, *slash = strrchr(path, '/');
    if (ui_button(page->ui, ui_row(page->ui, &page->column, ROW),
                  arena_format(page->ui->arena, "%s  ›", slash ? slash + 1 : path), false))
      turn_to(page, (Address){.sheet = manuscript_find_sheet(manuscript, path)});
  }
}

void inspector_draw(const Session *session, Area area) {
  Editor *editor = session->editor;
  for (PlaceKind kind; kind = address_find(session->manuscript, &editor->page).kind,
                       kind == PLACE_NOWHERE || kind == PLACE_KIND;)
    editor->page.depth--;
  Page page = {session,
               session->ui,
               ui_panel(session->ui, area, &editor->scrolled[0]),
               editor->page,
               address_find(session->manuscript, &editor->page),
               false};
  draw_heading(&page);
  const int stride = page.place.kind == PLACE_NAMED ? 2 : 1;
  if (page.place.kind == PLACE_KEYS) draw_keys(&page);
  else draw_adding(&page);
  for (int i = 0; page.place.kind != PLACE_KEYS && !page.is_stale && i < page.place.node->count; i += stride)
    draw_item(&page, i);
  if (!page.address.depth && !page.address.sheet) draw_included(&page);
  ui_end_panel(session->ui, &page.column);
}
