// Reads a level's file, and gathers into it what the files that it includes hold.
#include <errno.h>
#include <stdlib.h>

#include "level/level.h"

constexpr int MOST_FILES = 100;

typedef struct {
  Reader *reader;
  Level *level;
  const LevelSource *source;
  Arena scratch;
  uint64_t seen[MOST_FILES]; // each file is read once, however it is reached
  int files, weight;
} Gathering;

static FileContents contents_of(const Gathering *gathering, const char *path) {
  Arena *arena = gathering->reader->arena;
  for (int i = 0; i < gathering->source->draft_count; i++) {
    const Draft *draft = &gathering->source->drafts[i];
    if (strcmp(draft->path, path) == 0)
      return (FileContents){
          memcpy(arena_take(arena, draft->contents.size + 1, 1), draft->contents.bytes, draft->contents.size),
          draft->contents.size};
  }
  return document_read(arena, path, gathering->reader->problems);
}

static const Node *parse(Gathering *gathering, const char *path) {
  const FileContents contents = contents_of(gathering, path);
  if (!contents.bytes) return nullptr;
  ARRAY_PUSH(gathering->reader->arena, &gathering->level->files, (Draft){path, contents});
  return document_parse(&gathering->scratch, path, contents, gathering->reader->problems);
}

static void number_objects(Objects objects) {
  for (int i = 0; i < objects.count; i++) objects.items[i].entry = i;
}

static bool is_readable(Reader *reader, const Node *root) {
  if (root->kind == NODE_EMPTY)
    return READER_ERROR(reader, root->mark, "the file is empty; a level starts with `carom: %d`", LEVEL_FORMAT);
  return read_format(reader, root, LEVEL_FORMAT);
}

static bool read_file(Gathering *gathering, const char *path, const Table *table, Level *target) {
  Reader *reader = gathering->reader;
  gathering->seen[gathering->files++] = file_identity(path);
  arena_reset(&gathering->scratch);
  const Node *root = parse(gathering, path);
  reader->failures += !root;
  if (!root || !is_readable(reader, root)) return false;
  gathering->weight += root->weight;
  if (gathering->weight > DOCUMENT_MOST_NODES)
    return READER_ERROR(reader, root->mark, "too many values in the level's files together; the limit is %d",
                        DOCUMENT_MOST_NODES);
  read_table(reader, table, root, target);
  number_objects(target->listed);
  for (int i = 0; i < target->groups.count; i++) number_objects(target->groups.items[i].objects);
  return true;
}

// The first of two items with one name is the one that is found, so nothing need be left out.
static void append(Reader *reader, const Key *key, AnyList *list, const AnyList *more, Mark mark) {
  const size_t size = key->table->size, own = size * (size_t)list->count;
  if (!more->count) return;
  if (key->table->most && list->count + more->count > key->table->most) {
    READER_ERROR(reader, mark, "with this file, `%s` has too many entries; the limit is %d", key->name,
                 key->table->most);
    return;
  }
  char *items = arena_take(reader->arena, own + size * (size_t)more->count, alignof(max_align_t));
  if (own) memcpy(items, list->items, own);
  memcpy(items + own, more->items, size * (size_t)more->count);
  *list = (AnyList){items, list->count + more->count};
}

static bool is_new(Gathering *gathering, Name name, const char *path) {
  const uint64_t identity = file_identity(path);
  if (!identity)
    return READER_ERROR(gathering->reader, name.mark, "cannot include %s: %s", path, strerror(errno));
  for (int i = 0; i < gathering->files; i++)
    if (gathering->seen[i] == identity) return false;
  return gathering->files < MOST_FILES ||
         READER_ERROR(gathering->reader, name.mark, "too many included files; the limit is %d", MOST_FILES - 1);
}

static void include(Gathering *gathering, Names names) {
  const LevelSource *source = gathering->source;
  for (int i = 0; i < names.count && gathering->weight <= DOCUMENT_MOST_NODES; i++) {
    const Name name = names.items[i];
    if (!name.text) continue; // it had an error
    const char *path = file_beside(gathering->reader->arena, name.mark.source, name.text);
    if (source->heed_file) source->heed_file(source->context, path);
    Level parts = {};
    if (!is_new(gathering, name, path) || !read_file(gathering, path, &PARTS_TABLE, &parts)) continue;
    for (const Key *key = PARTS_TABLE.also->keys; key->name; key++)
      if (key->table)
        append(gathering->reader, key, (AnyList *)((char *)gathering->level + key->offset),
               (const AnyList *)((const char *)&parts + key->offset), name.mark);
    include(gathering, parts.include);
  }
}

bool level_read_files(Reader *reader, Level *level, const LevelSource *source) {
  Gathering gathering = {reader, level, .source = source};
  bool is_read = read_file(&gathering, level->path, &LEVEL_TABLE, level);
  include(&gathering, level->include);
  arena_free(&gathering.scratch);
  return is_read;
}
