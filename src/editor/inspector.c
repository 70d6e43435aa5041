// The inspector: one page of a level's text at a time, with a row for each key that the schema allows there.
#include "editor/session.h"
#include "editor/sharing.h"
#include "level/typed.h"

constexpr double NAME_WIDTH = 96;
constexpr double SETTING_NAME_WIDTH = 156;

// In a sheet with more nodes, only the row under the pointer is searched for what shares its value.
constexpr int MOST_NODES_SEARCHED = 20'000;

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
  editor->inspector_scrolled = 0;
}

static Patch begin(const Page *page) {
  return manuscript_patch(page->session->manuscript, page->address.sheet, page->session->arena);
}

static void change(Page *page, Patch *patch) {
  page->is_stale = true;
  session_change(page->session, &page->address, patch);
}

static const Node *checked(const Page *page, const Node *value) {
  if (!value)
    editor_say(page->session->editor, UI_ERROR,
               "Not done: that is not one value. Check its brackets and quotes.");
  return value;
}

static void set(Page *page, const Key *key, const char *typed) {
  const Node *value = checked(page, typed_value(page->ui->arena, key, typed));
  if (!value) return;
  Patch patch = begin(page);
  patch_set_key(&patch, page->place.node, key, value);
  change(page, &patch);
}

static void remove_key(Page *page, const Key *key) {
  const char *name;
  const Node *holder = key_holder(page->ui->arena, page->place.node, key, &name),
             *value = node_value(holder, name);
  if (!value) return;
  const Node *parent = holder == page->place.node ? page->place.parent : page->place.node->original;
  page->is_stale |= session_remove_node(page->session, &page->address, parent, holder, value);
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
  Area row = ui_row(ui, &page->column, UI_ROW);
  if (row.height == 0) return;
  const bool is_leaf = place_of_key(key).kind == PLACE_VALUE, is_over = ui_is_over(ui, row);
  const char *shared = value && is_leaf && (is_over || sheet->root->weight < MOST_NODES_SEARCHED)
                           ? sharing_of_value(ui->arena, sheet, value)
                           : "";
  const Area label = ui_cut(ui, &row, page->place.table == &SETTINGS_TABLE ? SETTING_NAME_WIDTH : NAME_WIDTH),
             cross = ui_cut(ui, &row, -UI_ROW);
  ui_label(ui, label, key->name, *shared ? UI_NOTICE : value ? UI_INK : UI_DIM);
  if (is_over && (*shared || ui_is_over(ui, label)))
    ui->tip = arena_format(ui->arena, "%s%s", shared, key->help);
  if (is_leaf) draw_leaf(page, row, key, value);
  else draw_branch(page, row, key, value);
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
  Area row = ui_row(ui, &page->column, UI_ROW);
  if (row.height == 0) return;
  const Node *list = page->place.node, *item = list->children[index];
  const bool is_named = page->place.kind == PLACE_NAMED, has_kind = !is_named && page->place.table->kinds;
  const char *name = is_named ? item->text : has_kind ? item->children[0]->text : page->place.table->name;
  const bool is_removed = ui_button(ui, ui_cut(ui, &row, -UI_ROW), "×", false);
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
  const Table *kind = page->place.table->kinds ? kind_named(page->place.table, typed) : nullptr;
  if (kind) return patch_value(arena, kind_starter(arena, kind));
  return checked(page, patch_value(arena, *typed == '{' ? typed : arena_format(arena, "{%s}", typed)));
}

// A row with an empty field. Returns what has been entered there, or null.
static const char *ask(Page *page, const char *label, const char *tip) {
  Ui *ui = page->ui;
  Area row = ui_row(ui, &page->column, UI_ROW);
  ui_label(ui, ui_cut(ui, &row, NAME_WIDTH), label, UI_DIM);
  ui_tip(ui, row, tip);
  return ui_field(ui, row, "", UI_INK);
}

static void draw_adding_name(Page *page) {
  Arena *arena = page->ui->arena;
  const char *name = ask(page, "new name", "Type a name, and press Enter.");
  if (!name || node_value(page->place.node, name)) return;
  const Node *item = patch_value(arena, place_starter(arena, place_of_item(page->place.table)));
  if (!item) return;
  Patch patch = begin(page);
  patch_set(&patch, page->place.node, name, item);
  change(page, &patch);
}

static void draw_adding_item(Page *page) {
  const Place place = page->place;
  const char *typed =
      place.table->kinds
          ? ask(page, "add a kind", "Type a kind, or a kind and its keys, and press Enter.")
          : ask(page, "add keys", "Type keys such as `a: 1, b: 2`, or just {}, and press Enter.");
  const Node *item = typed ? new_item(page, typed) : nullptr;
  if (!item) return;
  Patch patch = begin(page);
  patch_insert(&patch, place.parent, place.node, place.node->count - 1, item);
  change(page, &patch);
}

// A named list is written as a map, whose children are names and values in turn.
static void draw_items(Page *page) {
  const bool is_named = page->place.kind == PLACE_NAMED;
  if (is_named) draw_adding_name(page);
  else draw_adding_item(page);
  for (int i = 0; !page->is_stale && i < page->place.node->count; i += is_named ? 2 : 1) draw_item(page, i);
}

static const char *title_of(Arena *arena, const Address *address) {
  Scroll title = {};
  for (int i = int_max(address->depth - 3, 0); i < address->depth; i++)
    scroll_add(arena, &title, "%s%s", title.count ? " › " : "",
               address->steps[i].key ? address->steps[i].key
                                     : arena_format(arena, "%d", address->steps[i].index + 1));
  return address->depth ? scroll_text(&title) : address->sheet ? "included file" : "level";
}

// A map that only names a kind has no page of its own.
static Address page_above(const Manuscript *manuscript, Address address) {
  if (!address.depth) return (Address){};
  const Address above = address_above(address, 1);
  return address_find(manuscript, &above).kind == PLACE_KIND ? address_above(above, 1) : above;
}

static void draw_heading(Page *page) {
  Ui *ui = page->ui;
  const Manuscript *manuscript = page->session->manuscript;
  Area row = ui_row(ui, &page->column, 24);
  if ((page->address.depth || page->address.sheet) && ui_button(ui, ui_cut(ui, &row, 24), "‹", false))
    turn_to(page, page_above(manuscript, page->address));
  ui_label(ui, ui_cut(ui, &row, -62), arena_format(ui->arena, "line %d", page->place.node->mark.line), UI_DIM);
  ui_label(ui, row, title_of(ui->arena, &page->address), UI_ACCENT);
  ui_tip(ui, row, page->place.table->help);
  ui_paragraph(ui, &page->column, sharing_of_address(ui->arena, manuscript, &page->address), UI_NOTICE);
}

static void draw_included(Page *page) {
  const Manuscript *manuscript = page->session->manuscript;
  for (int i = 1; i < manuscript->level->files.count; i++) {
    const char *path = manuscript->level->files.items[i].path, *slash = strrchr(path, '/');
    if (ui_button(page->ui, ui_row(page->ui, &page->column, UI_ROW),
                  arena_format(page->ui->arena, "%s  ›", slash ? slash + 1 : path), false))
      turn_to(page, (Address){.sheet = manuscript_find_sheet(manuscript, path)});
  }
}

// After a change, what was shown may be gone.
static Place find_page(const Manuscript *manuscript, Address *address) {
  for (;; address->depth--) {
    const Place place = address_find(manuscript, address);
    if (place.kind != PLACE_NOWHERE && place.kind != PLACE_KIND) return place;
  }
}

void inspector_draw(const Session *session, Area area) {
  Editor *editor = session->editor;
  const Place place = find_page(session->manuscript, &editor->page);
  Page page = {session,      session->ui, ui_panel(session->ui, area, &editor->inspector_scrolled),
               editor->page, place,       false};
  draw_heading(&page);
  if (place.kind == PLACE_KEYS) draw_keys(&page);
  else draw_items(&page);
  if (!page.address.depth && !page.address.sheet) draw_included(&page);
  ui_end_panel(session->ui, &page.column);
}
