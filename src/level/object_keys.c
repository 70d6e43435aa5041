// The keys of each kind of object.
#include "level/object.h"
#include "level/settings.h"

#define OBJECT(...) KEY(Object, __VA_ARGS__)
#define KIND(kind, ...) {.finish = object_finish, .name = kind, .help = __VA_ARGS__}
#define MASS_RANGE BETWEEN(1e-3, 1e6)
#define PROP_SIZE BETWEEN(0.01, 100)

static const Table MOVEMENT_TABLE = {
    "motion", "Makes a solid move at a steady speed. One that something triggers moves only while that is on.",
    KEYS(
        KEY(Movement, slide, KEY_POINT, "how far it goes", BETWEEN(-1000, 1000)),
        KEY(Movement, turn, KEY_NUMBER, "degrees that it turns on the way", BETWEEN(-360, 360)),
        KEY(Movement, seconds, KEY_NUMBER, "how long the way takes", {2}, BETWEEN(0.1, FARTHEST)),
        KEY(Movement, repeat, KEY_FLAG,
            "goes there and back; if false, it stays there, and returns only when its trigger goes off",
            {true}),
        KEY(Movement, pause, KEY_NUMBER, "seconds that it waits at each end", NOT_NEGATIVE),
        KEY(Movement, spin, KEY_NUMBER, "degrees a second that it keeps turning", BETWEEN(-3600, 3600)),
        KEY(Movement, axis, KEY_DIRECTION, "of `turn` and `spin`; a wall's must be upright", {0, 1, 0}),
        KEY(Movement, pivot, KEY_POINT, "a point on the axis; by default the solid's middle", {NAN, NAN, NAN})),
    .size = sizeof(Movement)};

const Table MATERIAL_TABLE = {
    "material",
    "How a thing bounces and looks. A surface's value counts first, then the ball's, then the setting.",
    KEYS(KEY(Material, restitution, KEY_NUMBER, "as `bounce.restitution`", {NAN}, BETWEEN(0, 2)),
         KEY(Material, friction, KEY_NUMBER, "as `bounce.friction`", {NAN}, BETWEEN(0, 1)),
         KEY(Material, drag, KEY_NUMBER, "as `bounce.drag`, for a ball made of it or rolling on it", {NAN},
             BETWEEN(0, 100)),
         KEY(Material, breaks, KEY_INTEGER, "a solid is gone after this many bounces off it; 0 for never",
             NOT_NEGATIVE),
         KEY(Material, swallows, KEY_FLAG, "a ball that touches it is gone"),
         KEY(Material, color, KEY_COLOR, "for objects with none of their own", {NAN}),
         KEY(Material, glow, KEY_NUMBER, "its own light, as a share of its colour", BETWEEN(0, 10)),
         KEY(Material, gloss, KEY_NUMBER, "how much it shines", BETWEEN(0, 1))),
    .size = sizeof(Material), .most = 1000};

static const Table COLORED = {
    "every object", .keys = KEYS(OBJECT(color, KEY_COLOR, "by default its material's, or its kind's", {NAN}))};

static const Table MADE = {
    "things with a material",
    .keys = KEYS(KEY_AS(Object, "material", material_name, KEY_NAME,
                        "`bumper`, `felt`, `glass`, `void`, or one of the level's `materials`"),
                 OBJECT(glow, KEY_NUMBER, "its own light, as a share of its colour", BETWEEN(0, 10))),
    .also = &COLORED};

static const Table NAMED = {
    "things with a name",
    .keys = KEYS(OBJECT(name, KEY_NAME, "for `triggers` to refer to; several may share one")), .also = &MADE};

static const Table SOLID = {
    "solids",
    .keys = KEYS(OBJECT(checker, KEY_NUMBER, "the side of a pattern of squares, or 0 for none", NOT_NEGATIVE),
                 OBJECT(mottle, KEY_NUMBER, "the width of soft patches, as on grass or sand, or 0 for none",
                        NOT_NEGATIVE),
                 OBJECT(solid, KEY_FLAG, "false makes it scenery that everything passes through", {true}),
                 OBJECT(motion, KEY_MAP, "makes it a mover", .table = &MOVEMENT_TABLE)),
    .also = &NAMED};

static const Table OPENING_TABLE = {
    "opening", "Cuts a shell's skin away within a sphere, so that each side can be seen from the other.",
    KEYS(KEY(Opening, at, KEY_POINT, "its centre, in the shell's own frame"),
         KEY(Opening, radius, KEY_NUMBER, "in metres", {1}, POSITIVE)),
    .size = sizeof(Opening), .most = 16};

static const Table HOLLOW = {
    "solids that can be shells",
    .keys = KEYS(OBJECT(at, KEY_POINT, "its centre, and the origin of the world inside"),
                 OBJECT(rotate, KEY_TRIPLE, "degrees about X, then Y, then Z"),
                 OBJECT(inside, KEY_NAME, "makes it a shell that holds this one of the level's `worlds`"),
                 OBJECT(openings, KEY_LIST, "in a shell's skin", .table = &OPENING_TABLE)),
    .also = &SOLID};

static const Table MOVING = {
    "balls and drones",
    .keys = KEYS(
        OBJECT(at, KEY_STANDING, "its centre; with [x, z] it rests on the floor"),
        OBJECT(velocity, KEY_POINT, "in the world, in metres a second", BETWEEN(-FASTEST_BALL, FASTEST_BALL)),
        OBJECT(mass, KEY_NUMBER, "in kilograms; by default by volume, with 1 for a radius of 0.1", {NAN},
               MASS_RANGE),
        OBJECT(copies, KEY_TRIPLE,
               "makes a block of them, so many along X, Y and Z, centred on `at` and stacked upwards",
               {1, 1, 1}, BETWEEN(1, 1000)),
        OBJECT(spacing, KEY_NUMBER, "between the centres of the copies; by default three radii", {NAN},
               BETWEEN(0.002, 100)),
        OBJECT(scatter, KEY_NUMBER, "a speed that each copy gets besides, in a direction of its own",
               BETWEEN(0, FASTEST_BALL))),
    .also = &MADE};

static const Table TRIGGER = {
    "triggers",
    .keys = KEYS(OBJECT(at, KEY_POINT, "where it is"),
                 OBJECT(triggers, KEY_NAMES,
                        "the names of the movers, doors, flippers and switches that it works while it is on")),
    .also = &COLORED};

static const Table HINGED = {
    "hinged props",
    .keys = KEYS(OBJECT(at, KEY_POINT, "its hinge, on the floor"),
                 OBJECT(length, KEY_NUMBER, "from end to end", {1.5}, PROP_SIZE),
                 OBJECT(angle, KEY_NUMBER, "which way it points, in degrees from +X, anticlockwise from above"),
                 OBJECT(height, KEY_NUMBER, "above the floor", {0.5}, PROP_SIZE),
                 OBJECT(thickness, KEY_NUMBER, "from side to side", {0.14}, PROP_SIZE),
                 OBJECT(mass, KEY_NUMBER, "in kilograms", {2}, MASS_RANGE),
                 OBJECT(drag, KEY_NUMBER, "its turning slows as exp(-drag t)", {0.4}, BETWEEN(0, 100))),
    .also = &NAMED};

static const Table LOOSE = {
    "loose props",
    .keys = KEYS(OBJECT(at, KEY_POINT, "where it stands on the floor"),
                 OBJECT(angle, KEY_NUMBER, "degrees that it is turned, anticlockwise from above"),
                 OBJECT(velocity, KEY_POINT, "to start with, in metres a second", BETWEEN(-50, 50)),
                 OBJECT(mass, KEY_NUMBER, "in kilograms", {3}, MASS_RANGE),
                 OBJECT(drag, KEY_NUMBER, "the floor slows it as exp(-drag t)", {2}, BETWEEN(0, 100))),
    .also = &MADE};

static const Table LAID = {
    "rails and tracks",
    .keys = KEYS(OBJECT(at, KEY_POINT, "on the centre line, at railhead height"),
                 OBJECT(rotate, KEY_TRIPLE, "it runs along its own +Z"),
                 OBJECT(style, KEY_NAME,
                        "`standard`, `narrow`, `tram`, `monorail`, `coaster`, or one of the level's `styles`"),
                 OBJECT(collider, KEY_MAP, "of each slot", .table = &RAIL_COLLIDER_TABLE))};

static const Table KINDS[] = {
    KIND("wall", "Upright, along a line of points, with round ends.",
         KEYS(OBJECT(points, KEY_POINTS, "two or more, all at one height", .required = true),
              OBJECT(closed, KEY_FLAG, "joins the last point to the first"),
              OBJECT(height, KEY_NUMBER, "above its points", {1}, POSITIVE),
              OBJECT(thickness, KEY_NUMBER, "half of it lies on each side of the line", {0.1}, NOT_NEGATIVE)),
         &SOLID),
    KIND("panel", "A flat, two-sided sheet.",
         KEYS(KEY_AS(Object, "corners", points, KEY_POINTS, "3 to 256, in order round its edge",
                     .required = true)),
         &SOLID),
    KIND("box", "A solid block, or a shell.",
         KEYS(OBJECT(size, KEY_TRIPLE, "its full extent", {1, 1, 1}, NOT_NEGATIVE)), &HOLLOW),
    KIND("sphere", "A solid sphere, or a shell.", KEYS(OBJECT(radius, KEY_NUMBER, "in metres", {1}, POSITIVE)),
         &HOLLOW),
    KIND("capsule", "All that lies near a segment: a solid, or a shell.",
         KEYS(OBJECT(from, KEY_POINT, "one end, measured from `at`", .required = true),
              OBJECT(to, KEY_POINT, "the other end", .required = true),
              OBJECT(radius, KEY_NUMBER, "in metres", {CAPSULE_DEFAULT_RADIUS}, POSITIVE)),
         &HOLLOW),
    KIND("model", "A mesh from a file: a solid, or a shell.",
         KEYS(OBJECT(file, KEY_NAME, "OBJ, glTF, GLB, VRM, FBX, STL, PLY or Collada, from this file's folder",
                     .required = true),
              OBJECT(height, KEY_NUMBER, "scales it to be this tall, and stands it on `at`", {NAN},
                     BETWEEN(1e-3, FARTHEST)),
              KEY_AS(Object, "scale", size, KEY_FACTORS,
                     "stretches it, but not the world inside; a negative one mirrors it", {1, 1, 1}),
              OBJECT(up, KEY_WORD, "which of the file's axes is up, if it does not say", WORDS("y", "z")),
              OBJECT(skin, KEY_NAMES,
                     "a shell's meshes, nodes or materials that are its skin; the rest poke inside. By default "
                     "all")),
         &HOLLOW),
    KIND(
        "rail", "One straight slot of track.",
        KEYS(OBJECT(length, KEY_NUMBER, "in metres", {10}, POSITIVE),
             KEY_AS(Object, "origin", from_middle, KEY_WORD, "where on it `at` is", WORDS("end", "middle")),
             KEY_AS(Object, "active", on, KEY_FLAG, "whether it has its collider", {true}),
             OBJECT(name, KEY_NAME, "makes it part of a switch: while that is thrown, `active` is reversed"),
             KEY_AS(Object, "scale", size, KEY_FACTORS, "the standard wants 1", {1, 1, 1}, BETWEEN(0.01, 100))),
        &LAID),
    KIND("joint", "Makes a clack as each axle passes.",
         KEYS(OBJECT(at, KEY_POINT, "on the centre line, at railhead height"),
              OBJECT(rotate, KEY_TRIPLE, "like its rail"),
              OBJECT(name, KEY_NAME,
                     "Normal, Bridge or Tunnel; then maybe Long, Expansion, Weld, Staggered or Turnout; then "
                     "Joint"))),
    KIND("track", "Pieces that snap end to end.",
         KEYS(OBJECT(pieces, KEY_LIST, "in order", .required = true, .table = &TRACK_PIECE_TABLE),
              KEY_AS(Object, "from", branch, KEY_NAME,
                     "a snap point of an earlier track to start at, in place of `at` and `rotate`"),
              OBJECT(name, KEY_NAME, "of the snap point at its start"),
              KEY_AS(Object, "joints", spacing, KEY_NUMBER, "metres between them; by default there are none",
                     {NAN}, BETWEEN(1, FARTHEST)),
              OBJECT(joint_kind, KEY_WORD, "of those joints", .words = JOINT_KIND_NAMES)),
         &LAID),
    KIND("train", "Coupled cars, each on two bogies 4 m apart.",
         KEYS(OBJECT(at, KEY_POINT, "its leading bogie, on the railhead"),
              KEY_AS(Object, "toward", to, KEY_POINT, "a point that it faces; by default along +Z",
                     {NAN, NAN, NAN}),
              OBJECT(speed, KEY_NUMBER, "which it holds until it is driven; negative is in reverse",
                     BETWEEN(-FASTEST_TRAIN, FASTEST_TRAIN)),
              OBJECT(top_speed, KEY_NUMBER, "that the throttle can give it", {20}, BETWEEN(0, FASTEST_TRAIN)),
              OBJECT(cars, KEY_INTEGER, "how many", {1}, BETWEEN(1, 32)),
              KEY_AS(Object, "coaster", coasts, KEY_FLAG, "it rolls under gravity"),
              OBJECT(aboard, KEY_FLAG, "the player starts on it")),
         &MADE),
    KIND("ball", "A ball that is there from the start, and never expires.",
         KEYS(OBJECT(radius, KEY_NUMBER, "in metres", {0.1}, BETWEEN(0.001, 1000))), &MOVING),
    KIND("drone",
         "Bounces by the same rule as a ball, but keeps its speed, feels no gravity and lights no target.",
         KEYS(OBJECT(radius, KEY_NUMBER, "in metres", {0.35}, BETWEEN(0.001, 1000)),
              OBJECT(hazard, KEY_FLAG,
                     "swallows the balls that it touches, and sends the player back to the start")),
         &MOVING),
    KIND("target", "Balls pass through it and light it. The level is won when all are lit.",
         KEYS(OBJECT(radius, KEY_NUMBER, "in metres", {0.3}, POSITIVE),
              OBJECT(bounces, KEY_INTEGER, "the least that a ball must have made", NOT_NEGATIVE)),
         &TRIGGER),
    KIND("lever", "A post that switches over when a ball hits it, or when the player uses it from within 2 m.",
         KEYS(OBJECT(on, KEY_FLAG, "how it starts")), &TRIGGER),
    KIND("plate", "A disc that is on while the player, a ball or a loose prop is on it.",
         KEYS(OBJECT(radius, KEY_NUMBER, "in metres", {0.6}, POSITIVE),
              OBJECT(latch, KEY_FLAG, "stays on once pressed")),
         &TRIGGER),
    KIND("use",
         "Places one of the level's `groups`. Its `color` is for those of the group's objects that have none.",
         KEYS(OBJECT(name, KEY_NAME, "of the group", .required = true),
              OBJECT(at, KEY_POINT, "where the group's origin goes"),
              OBJECT(angle, KEY_NUMBER, "degrees that it is turned, anticlockwise from above"),
              OBJECT(scale, KEY_NUMBER, "only for a group of solids", {1}, BETWEEN(0.001, 1000)),
              KEY_AS(Object, "copies", repeats, KEY_INTEGER, "places it so many times, in a row", {1},
                     BETWEEN(1, 10000)),
              OBJECT(every, KEY_POINT, "from each copy to the next, before `angle` turns the row", {1, 0, 0})),
         &COLORED),
    KIND("crate", "A prop: a box that slides and spins on the floor.",
         KEYS(OBJECT(size, KEY_TRIPLE, "its full extent", {0.8, 0.8, 0.8}, PROP_SIZE)), &LOOSE),
    KIND("polygon", "A prop of any outline that slides and spins on the floor.",
         KEYS(OBJECT(points, KEY_POINTS, "its outline, measured from `at`", BETWEEN(-100, 100),
                     .required = true),
              OBJECT(height, KEY_NUMBER, "above the floor", {0.5}, PROP_SIZE)),
         &LOOSE),
    KIND("spinner", "A prop: a bar that turns freely about its middle.", nullptr, &HINGED),
    KIND(
        "door",
        "A prop that swings freely about one end. If something triggers it, it is locked shut until that is "
        "on, and then opens.",
        KEYS(OBJECT(swing, KEY_NUMBER, "degrees that it can turn either way; its sign is the way that it opens",
                    {100}, BETWEEN(-180, 180))),
        &HINGED),
    KIND("gate", "A door that a spring pulls shut.",
         KEYS(OBJECT(swing, KEY_NUMBER, "as for a door", {100}, BETWEEN(-180, 180)),
              OBJECT(spring, KEY_NUMBER, "swings a second when it is let go", {0.6}, BETWEEN(0.01, 10))),
         &HINGED),
    KIND("flipper",
         "A prop that strikes while the player holds the use key or, if something triggers it, while that is "
         "on.",
         KEYS(OBJECT(swing, KEY_NUMBER, "degrees of its stroke, anticlockwise from above", {55},
                     BETWEEN(-180, 180))),
         &HINGED),
    {},
};

const Table OBJECT_TABLE = {"object", .size = sizeof(Object), .kinds = KINDS, .most = MOST_OBJECTS};

const Table GROUP_TABLE = {
    "group",
    "Objects that can be placed together, any number of times.",
    KEYS(KEY(Group, objects, KEY_LIST, "around the group's own origin", .table = &OBJECT_TABLE)),
    .size = sizeof(Group),
    .bare = true,
    .most = 1000};
