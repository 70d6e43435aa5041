// The keys of a world and of its shapes.
#include "level/object.h"
#include "level/reader.h"

#define SHAPE(...) KEY(Shape, __VA_ARGS__)
#define RADIUS(metres) SHAPE(radius, KEY_NUMBER, "in metres", {metres}, POSITIVE)

static void finish_box(Reader *reader, void *target, Mark mark) {
  const Shape *box = target;
  if (2 * box->round > lesser(box->size.x, lesser(box->size.y, box->size.z)))
    problems_warning(
        reader->problems, mark,
        "`round` is more than half of the box's thinnest side, which makes it thinner than its `size`");
}

static void finish_group(Reader *reader, void *target, Mark mark) {
  if (!((const Shape *)target)->of.count) READER_ERROR(reader, mark, "`of` needs at least one shape");
}

static void finish_repeat(Reader *reader, void *target, Mark mark) {
  const Vec3 every = ((const Shape *)target)->every;
  for (int i = 0; i < 3; i++)
    if (every.axis[i] > 0 && every.axis[i] < 1e-3)
      READER_ERROR(reader, mark, "`every` must be 0 or at least 0.001");
}

static const Table PLACED = {"every shape",
                             .keys = KEYS(SHAPE(at, KEY_POINT, "its centre, within its parent"),
                                          SHAPE(rotate, KEY_TRIPLE, "degrees about X, then Y, then Z"),
                                          SHAPE(color, KEY_COLOR, "by default its parent's, or white", {NAN}))};

static const Table GROUP = {
    "combinations",
    .keys = KEYS(SHAPE(of, KEY_LIST, "its shapes", .required = true, .table = &SHAPE_TABLE),
                 SHAPE(smooth, KEY_NUMBER, "the width in metres over which they blend", NOT_NEGATIVE)),
    .also = &PLACED};

static const Table KINDS[] = {
    {"sphere", "A ball.", KEYS(RADIUS(1)), .also = &PLACED},
    {"box", "A block.",
     KEYS(SHAPE(size, KEY_TRIPLE, "its full extent", {1, 1, 1}, NOT_NEGATIVE),
          SHAPE(round, KEY_NUMBER, "the radius of its edges", NOT_NEGATIVE)),
     &PLACED, .finish = finish_box},
    {"capsule", "All that lies near a segment.",
     KEYS(SHAPE(from, KEY_POINT, "one end", .required = true),
          SHAPE(to, KEY_POINT, "the other end", .required = true), RADIUS(CAPSULE_DEFAULT_RADIUS)),
     .also = &PLACED},
    {"cylinder", "Upright.", KEYS(RADIUS(1), SHAPE(height, KEY_NUMBER, "its full height", {1}, NOT_NEGATIVE)),
     .also = &PLACED},
    {"torus", "A ring that lies flat.",
     KEYS(SHAPE(radius, KEY_NUMBER, "to the middle of its tube", {1}, NOT_NEGATIVE),
          SHAPE(tube, KEY_NUMBER, "the tube's radius", {0.25}, POSITIVE)),
     .also = &PLACED},
    {"plane", "All that lies behind a plane.", KEYS(SHAPE(normal, KEY_DIRECTION, "out of it", {0, 1, 0})),
     .also = &PLACED},
    {"gyroid", "An endless curved sheet.",
     KEYS(SHAPE(period, KEY_NUMBER, "metres until it repeats", {4}, BETWEEN(1e-3, FARTHEST)),
          SHAPE(thickness, KEY_NUMBER, "of the sheet, at least", {0.2}, NOT_NEGATIVE)),
     .also = &PLACED},
    {"menger", "A Menger sponge.",
     KEYS(KEY_AS(Shape, "size", side, KEY_NUMBER, "its side", {1}, BETWEEN(1e-3, FARTHEST)),
          SHAPE(depth, KEY_INTEGER, "levels of tunnels", {3}, BETWEEN(0, 10))),
     .also = &PLACED},
    {"union", "All that is in any of its shapes.", NULL, &GROUP, .finish = finish_group},
    {"subtract", "Its first shape, less the others.", NULL, &GROUP, .finish = finish_group},
    {"intersect", "What is in all of its shapes.", NULL, &GROUP, .finish = finish_group},
    {"repeat", "A shape again and again. Keep it within its own cell.",
     KEYS(SHAPE(every, KEY_POINT, "the spacing along each axis; 0 for no repeats along it", NOT_NEGATIVE,
                .required = true),
          SHAPE(of, KEY_KIND, "one shape", .required = true, .table = &SHAPE_TABLE)),
     &PLACED, .finish = finish_repeat},
    {0},
};

const Table SHAPE_TABLE = {"shape", .size = sizeof(Shape), .kinds = KINDS, .nests = true};

static void finish_world(Reader *reader, void *target, Mark mark) {
  (void)mark;
  World *world = target;
  if (!reader->failures) world->field = field_compile(reader->arena, world->shape.items);
}

const Table WORLD_TABLE = {
    "world",
    "What is inside a shell. Its origin is the shell's `at`, and it turns, sun and all, with the shell's "
    "`rotate`.",
    KEYS(KEY(World, shape, KEY_KIND, "one shape, usually a `union`", .required = true, .table = &SHAPE_TABLE),
         WEATHER_KEYS(World, 60, 0.2)),
    .size = sizeof(World),
    .most = 256,
    .finish = finish_world};
