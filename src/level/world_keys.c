// The keys of a world and of its shapes.
#include "level/object.h"
#include "level/reader.h"

#define SHAPE(...) KEY(Shape, __VA_ARGS__)
#define ONE_SHAPE SHAPE(of, KEY_KIND, "one shape", .required = true, .table = &SHAPE_TABLE)
#define SMOOTH SHAPE(smooth, KEY_NUMBER, "the width in metres over which they blend", NOT_NEGATIVE)
#define HEIGHT SHAPE(height, KEY_NUMBER, "its full height", {1}, NOT_NEGATIVE)
#define SIZES BETWEEN(1e-3, FARTHEST)
#define RADIUS(metres) SHAPE(radius, KEY_NUMBER, "in metres", {metres}, POSITIVE)

static void finish_box(Reader *reader, void *target, Mark mark) {
  const Shape *box = target;
  if (2 * box->round > vec3_least(box->size))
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

static void finish_array(Reader *reader, void *target, Mark mark) {
  const Shape *array = target;
  bool whole = true;
  for (int i = 0; i < 3; i++) whole &= array->copies.axis[i] == floor(array->copies.axis[i]);
  for (int i = 0; i < array->waves.count; i++)
    whole &= array->waves.items[i].offset - offsetof(Shape, copies) >= sizeof(Vec3);
  if (!whole) READER_ERROR(reader, mark, "`copies` needs whole numbers that do not change");
}

#define LOOK(key, ...) KEY_AS(Shape, #key, look.key, __VA_ARGS__)

static const Table PLACED = {
    "every shape",
    .keys = KEYS(
        SHAPE(at, KEY_POINT, "its centre, within its parent"),
        SHAPE(rotate, KEY_TRIPLE, "degrees about X, then Y, then Z"),
        LOOK(color, KEY_COLOR, "this and the rest are its parent's by default; at the top, white", {NAN}),
        LOOK(checker, KEY_NUMBER, "the side of a pattern of squares, or 0 for none", {NAN}, NOT_NEGATIVE),
        LOOK(mottle, KEY_NUMBER, "the width of soft patches, as on grass or sand", {NAN}, NOT_NEGATIVE),
        LOOK(stripes, KEY_NUMBER, "the height of level bands, in place of the squares", {NAN}, NOT_NEGATIVE),
        LOOK(glow, KEY_NUMBER, "its own light, as a share of its colour", {NAN}, BETWEEN(0, 10)),
        LOOK(mirror, KEY_NUMBER, "how much of the world it reflects", {NAN}, BETWEEN(0, 1)))};

static const Table GROUP = {
    "combinations",
    .keys = KEYS(SHAPE(of, KEY_LIST, "its shapes", .required = true, .table = &SHAPE_TABLE), SMOOTH),
    .also = &PLACED};

static const Table TURNING = {
    "twists and bends",
    .keys = KEYS(SHAPE(rate, KEY_NUMBER, "degrees a metre", {30}, BETWEEN(-3600, 3600)),
                 SHAPE(radius, KEY_NUMBER,
                       "it is cut off this far from the axis; by default it just holds its shape, up to 50",
                       {NAN}, SIZES),
                 ONE_SHAPE),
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
    {"cylinder", "Upright.", KEYS(RADIUS(1), HEIGHT), .also = &PLACED},
    {"cone", "Upright, and centred on half its height.",
     KEYS(SHAPE(radius, KEY_NUMBER, "of its base", {1}, NOT_NEGATIVE),
          SHAPE(top, KEY_NUMBER, "the radius of its top", NOT_NEGATIVE), HEIGHT),
     .also = &PLACED},
    {"ellipsoid", "A stretched ball.", KEYS(SHAPE(size, KEY_TRIPLE, "its full extent", {2, 1, 1}, SIZES)),
     .also = &PLACED},
    {"prism", "Upright, with equal sides, one of which faces +X.",
     KEYS(KEY_AS(Shape, "sides", count, KEY_INTEGER, "how many", {6}, BETWEEN(3, 32)),
          SHAPE(radius, KEY_NUMBER, "to its corners", {1}, POSITIVE), HEIGHT),
     .also = &PLACED},
    {"octahedron", "Two square pyramids, base to base.",
     KEYS(SHAPE(radius, KEY_NUMBER, "to its corners", {1}, POSITIVE)), .also = &PLACED},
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
    {"terrain", "Endless hills of noise, about the level of its `at`.",
     KEYS(SHAPE(height, KEY_NUMBER, "the most from valley to peak", {4}, NOT_NEGATIVE),
          SHAPE(period, KEY_NUMBER, "about how far apart the hills are", {12}, SIZES),
          KEY_AS(Shape, "octaves", depth, KEY_INTEGER, "levels of detail", {3}, BETWEEN(1, 8))),
     .also = &PLACED},
    {"menger", "A Menger sponge.",
     KEYS(KEY_AS(Shape, "size", side, KEY_NUMBER, "its side", {1}, BETWEEN(1e-3, FARTHEST)),
          SHAPE(depth, KEY_INTEGER, "levels of tunnels", {3}, BETWEEN(0, 10))),
     .also = &PLACED},
    {"mandelbulb", "The fractal of power 8. Its distance is an estimate.",
     KEYS(SHAPE(radius, KEY_NUMBER, "in metres", {1}, SIZES),
          SHAPE(depth, KEY_INTEGER, "iterations", {4}, BETWEEN(1, 10))),
     .also = &PLACED},
    {"mandelbox", "The box-folding fractal. Its distance is an estimate.",
     KEYS(KEY_AS(Shape, "size", side, KEY_NUMBER, "its side", {2}, SIZES),
          SHAPE(fold, KEY_NUMBER, "its scale; anything nearer to 0 than 1.1 counts as that", {2},
                BETWEEN(-3, 3)),
          SHAPE(depth, KEY_INTEGER, "iterations", {7}, BETWEEN(1, 14))),
     .also = &PLACED},
    {"union", "All that is in any of its shapes.", nullptr, &GROUP, .finish = finish_group},
    {"subtract", "Its first shape, less the others.", nullptr, &GROUP, .finish = finish_group},
    {"intersect", "What is in all of its shapes.", nullptr, &GROUP, .finish = finish_group},
    {"repeat", "A shape again and again. Keep it within its own cell.",
     KEYS(SHAPE(every, KEY_POINT, "the spacing along each axis; 0 for no repeats along it", NOT_NEGATIVE,
                .required = true),
          ONE_SHAPE),
     &PLACED, .finish = finish_repeat},
    {"array", "So many copies on a grid, centred on its `at`. They may overlap.",
     KEYS(SHAPE(copies, KEY_TRIPLE, "along X, Y and Z", BETWEEN(1, 1000), .required = true),
          SHAPE(every, KEY_POINT, "the spacing along each axis", .required = true), SMOOTH, ONE_SHAPE),
     &PLACED, .finish = finish_array},
    {"ring", "So many copies, turned evenly about Y. They may overlap.",
     KEYS(KEY_AS(Shape, "copies", count, KEY_INTEGER, "how many", BETWEEN(1, 1000), .required = true), SMOOTH,
          ONE_SHAPE),
     .also = &PLACED},
    {"scale", "A shape made larger or smaller.",
     KEYS(KEY_AS(Shape, "by", size, KEY_FACTORS, "along each axis", BETWEEN(0.01, 100), .required = true),
          ONE_SHAPE),
     .also = &PLACED},
    {"mirror", "One side of a shape, and its mirror image.",
     KEYS(SHAPE(normal, KEY_DIRECTION, "towards the side that is kept", {1, 0, 0}), ONE_SHAPE),
     .also = &PLACED},
    {"twist", "A shape turned about Y, more the higher it is.", nullptr, .also = &TURNING},
    {"bend", "A shape that lies along X, with its ends curled up towards Y.", nullptr, .also = &TURNING},
    {"onion", "Only the skin of a shape.",
     KEYS(SHAPE(thickness, KEY_NUMBER, "half of it lies on each side", {0.1}, NOT_NEGATIVE), ONE_SHAPE),
     .also = &PLACED},
    {"use", "One of the level's named `shapes`.", KEYS(SHAPE(name, KEY_NAME, "which", .required = true)),
     .also = &PLACED},
    {},
};

const Table SHAPE_TABLE = {"shape", .size = sizeof(Shape), .kinds = KINDS, .nests = true};

const Table NAMED_SHAPE_TABLE = {"shape",
                                 .keys = KEYS(KEY(NamedShape, shape, KEY_KIND, "", .table = &SHAPE_TABLE)),
                                 .size = sizeof(NamedShape), .bare = true, .most = 1000};

const Table LIGHT_TABLE = {
    "light", "A lamp that shines all round, and casts no shadow.",
    KEYS(KEY(Light, at, KEY_POINT, "where it is"), KEY(Light, color, KEY_COLOR, "of its light", {0xffd9a0}),
         KEY(Light, strength, KEY_NUMBER, "right beside it, with the sun as 1", {2}, BETWEEN(0, 100)),
         KEY(Light, reach, KEY_NUMBER, "metres until it has faded out", {8}, SIZES)),
    .size = sizeof(Light), .most = 64};

const Table WORLD_TABLE = {
    "world",
    "What is inside a shell. Its origin is the shell's `at`, and it turns, sun and all, with the shell's "
    "`rotate`.",
    KEYS(KEY(World, shape, KEY_KIND, "one shape, usually a `union`", .required = true, .table = &SHAPE_TABLE),
         WEATHER_KEYS(World, 60, 0.2)),
    .size = sizeof(World), .most = 256};
