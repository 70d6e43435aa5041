// The way to a place in a level's text, by keys and indices. Unlike a node, it still holds after a change.
#pragma once

#include "editor/manuscript.h"

typedef struct {
  const char *key; // or null, for an item of a list
  int index;
} AddressStep;

typedef struct {
  int sheet, depth;
  AddressStep steps[DOCUMENT_DEEPEST + 2];
} Address;

typedef enum {
  PLACE_NOWHERE,
  PLACE_KEYS, // a map of its table's keys
  PLACE_KIND, // a map that names one of its table's kinds
  PLACE_LIST,
  PLACE_NAMED,
  PLACE_VALUE,
} PlaceKind;

// What is at an address, and what the schema says of it.
typedef struct {
  PlaceKind kind;
  const Node *node, *parent;
  const Table *table; // its own, or its items'
  const Key *key;     // the last on the way
} Place;

// A key's text must outlive the address.
Address address_with_key(const Address *address, const char *key);
Address address_with_index(const Address *address, int index);
static inline Address address_above(Address address, int steps) {
  address.depth = int_max(address.depth - steps, 0);
  return address;
}
bool address_same(const Address *a, const Address *b);

Place address_find(const Manuscript *manuscript, const Address *address);
Place address_find_in(const Node *root, const Address *address);
// From an item such as `box: {...}` to its keys; any other address stays as it is.
Address address_past_kind(const Manuscript *manuscript, const Address *address);

// What a key's value is, or an item's.
Place place_of_key(const Key *key);
Place place_of_item(const Table *table);

// One of a table's kinds, or null.
const Table *kind_named(const Table *table, const char *name);

// The least that can be written for a place, or for an item of one kind, as flow YAML.
const char *place_starter(Arena *arena, Place place);
const char *kind_starter(Arena *arena, const Table *kind);
