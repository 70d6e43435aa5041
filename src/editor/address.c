#include "editor/address.h"

static Address with_step(Address address, AddressStep step) {
  if (address.depth < COUNT_OF(address.steps)) address.steps[address.depth++] = step;
  return address;
}

Address address_with_key(const Address *address, const char *key) {
  return with_step(*address, (AddressStep){key, 0});
}
Address address_with_index(const Address *address, int index) {
  return with_step(*address, (AddressStep){nullptr, index});
}

bool address_same(const Address *a, const Address *b) {
  bool is_same = a->sheet == b->sheet && a->depth == b->depth;
  for (int i = 0; is_same && i < a->depth; i++) {
    const AddressStep first = a->steps[i], second = b->steps[i];
    is_same = first.key && second.key ? same_word(first.key, second.key)
                                      : first.key == second.key && first.index == second.index;
  }
  return is_same;
}

Place place_of_item(const Table *table) {
  if (table->bare) return place_of_key(table->keys);
  return (Place){table->kinds ? PLACE_KIND : PLACE_KEYS, .table = table};
}

Place place_of_key(const Key *key) {
  Place place = {PLACE_VALUE, .table = key->table};
  if (key->type == KEY_MAP || key->type == KEY_KIND) place = place_of_item(key->table);
  if (key->type == KEY_SETTINGS) place = place_of_item(&SETTINGS_TABLE);
  if (key->type == KEY_LIST || key->type == KEY_NAMED)
    place.kind = key->type == KEY_LIST ? PLACE_LIST : PLACE_NAMED;
  place.key = key;
  return place;
}

const Table *kind_named(const Table *table, const char *name) {
  const Table *kind = table->kinds;
  while (kind->name && !same_word(kind->name, name)) kind++;
  return kind->name ? kind : nullptr;
}

static Place step_from(Place place, AddressStep step) {
  const bool is_list = place.kind == PLACE_LIST;
  if (is_list == (step.key != nullptr) || place.kind == PLACE_VALUE ||
      (is_list && step.index >= place.node->count))
    return (Place){};
  const Node *node = is_list ? place.node->children[step.index] : node_value(place.node, step.key);
  const Key *key = place.kind == PLACE_KEYS ? table_key(place.table, step.key) : nullptr;
  const Table *table = place.kind == PLACE_KIND ? kind_named(place.table, step.key) : place.table;
  if (!node || !table || (place.kind == PLACE_KEYS && !key)) return (Place){};
  Place next = key ? place_of_key(key) : place_of_item(table);
  next.node = node;
  next.parent = place.node->original;
  next.key = next.key ? next.key : place.key;
  return next;
}

Place address_find(const Manuscript *manuscript, const Address *address) {
  return address_find_in(manuscript->sheets.items[address->sheet].root, address);
}

Place address_find_in(const Node *root, const Address *address) {
  Place place = {PLACE_KEYS, root, .table = address->sheet ? &PARTS_TABLE : &LEVEL_TABLE};
  for (int i = 0; i < address->depth && place.kind; i++) place = step_from(place, address->steps[i]);
  return place;
}

Address address_past_kind(const Manuscript *manuscript, const Address *address) {
  const Place place = address_find(manuscript, address);
  const Table *kind =
      place.kind == PLACE_KIND ? kind_named(place.table, place.node->children[0]->text) : nullptr;
  return kind ? address_with_key(address, kind->name) : *address;
}

static const char *value_starter(Arena *arena, const Key *key) {
  if (key->type == KEY_POINTS) return "[[-1, 0], [1, 0], [0, -1.5]]";
  if (key_is_vector(key)) return same_word(key->name, "from") ? "[0, 0, 0]" : "[0, 2, 0]";
  return key->type == KEY_NAME ? "name" : flow_number(arena, key->low + key->above_low);
}

const char *kind_starter(Arena *arena, const Table *kind) {
  return arena_format(arena, "{%s: %s}", kind->name, place_starter(arena, place_of_item(kind)));
}

const char *place_starter(Arena *arena, Place place) {
  if (place.kind == PLACE_VALUE) return value_starter(arena, place.key);
  if (place.kind == PLACE_NAMED) return "{}";
  if (place.kind == PLACE_LIST)
    return place.key->required ? arena_format(arena, "[%s]", place_starter(arena, place_of_item(place.table)))
                               : "[]";
  if (place.kind == PLACE_KIND) return kind_starter(arena, place.table->kinds);
  Scroll keys = {};
  for (const Table *part = place.table; part; part = part->also)
    for (const Key *key = part->keys; key && key->name; key++)
      if (key->required)
        scroll_add(arena, &keys, "%s: %s, ", key->name, place_starter(arena, place_of_key(key)));
  return arena_format(arena, "{%s}", scroll_text(&keys));
}
