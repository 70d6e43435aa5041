// Resolves the shapes that are used by name, and compiles each world once it is known to be of a sane size.
#include "level/level.h"

static void resolve(Reader *reader, const Level *level, Shape *shape) {
  for (int i = 0; i < shape->of.count; i++) resolve(reader, level, &shape->of.items[i]);
  if (shape->kind != SHAPE_USE || !shape->name.text) return;
  const NamedShape *named = FIND_NAMED(reader, level->shapes, shape->name, "shape name");
  if (named) shape->of = named->shape;
}

// `total` counts the shapes as they would be written out.
static bool fits(Reader *reader, const Shape *shape, double copies, int depth, double *total) {
  *total += copies;
  if (*total > SHAPE_MOST)
    return READER_ERROR(reader, shape->mark,
                        "with every copy written out there are too many shapes; the limit is %d", SHAPE_MOST);
  if (depth == SHAPE_DEEPEST)
    return READER_ERROR(reader, shape->mark,
                        "a named shape uses itself, or shapes are nested too deep; the limit is %d",
                        SHAPE_DEEPEST);
  for (int i = 0; i < shape->of.count; i++)
    if (!fits(reader, &shape->of.items[i], copies * shape_copies(shape), depth + 1, total)) return false;
  return true;
}

void level_compile_worlds(Reader *reader, Level *level) {
  for (int i = 0; i < level->shapes.count + level->worlds.count; i++) {
    Shapes root = i < level->shapes.count ? level->shapes.items[i].shape
                                          : level->worlds.items[i - level->shapes.count].shape;
    if (root.count) resolve(reader, level, root.items);
  }
  double total = 0;
  for (World *world = level->worlds.items; world && world < level->worlds.items + level->worlds.count; world++)
    if (!reader->failures && fits(reader, world->shape.items, 1, 0, &total))
      world->field = field_compile(reader->arena, world->shape.items, reader->problems);
}
