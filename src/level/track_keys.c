// The keys of a track's pieces, of a style, and of a rail's collider.
#include "level/railway.h"
#include "level/reader.h"

const char *const TRACK_SETTINGS[] = {"Normal", "Bridge", "Tunnel", nullptr};
const char *const JOINT_KIND_NAMES[] = {"plain", "Long", "Expansion", "Weld", "Staggered", "Turnout", nullptr};

static void finish_collider(Reader *reader, void *target, Mark mark) {
  const RailCollider *collider = target;
  if (collider->width < 0.8)
    READER_ERROR(reader, mark, "the standard wants a rail's collider at least 0.8 m wide, not %g",
                 collider->width);
  if (fabs(collider->top) > 0.2)
    READER_ERROR(reader, mark, "the standard wants a collider's `top` within 0.2 m of the railhead, not %g",
                 collider->top);
  if (collider->bottom > collider->top)
    READER_ERROR(reader, mark, "a collider's `bottom` cannot be above its `top`");
  if (collider->offset != 0) READER_ERROR(reader, mark, "the standard allows a collider no sideways `offset`");
}

const Table RAIL_COLLIDER_TABLE = {
    "collider", "A rail's one box, as long as the rail. Heights count from the railhead.",
    KEYS(KEY(RailCollider, width, KEY_NUMBER, "at least 0.8", {1.2}),
         KEY(RailCollider, top, KEY_NUMBER, "within 0.2 either way"),
         KEY(RailCollider, bottom, KEY_NUMBER, "-0.2 or lower is advised", {-0.3}),
         KEY(RailCollider, offset, KEY_NUMBER, "sideways; the standard allows none")),
    .size = sizeof(RailCollider), .finish = finish_collider};

static const Table BAR_TABLE = {
    "bar", "One rectangle of a track's cross-section.",
    KEYS(KEY(Bar, x, KEY_NUMBER, "of its middle, left of the centre line"),
         KEY(Bar, y, KEY_NUMBER, "of its middle, above the railhead"),
         KEY(Bar, width, KEY_NUMBER, "in metres", {0.1}, BETWEEN(0.001, 100)),
         KEY(Bar, height, KEY_NUMBER, "in metres", {0.1}, BETWEEN(0.001, 100)),
         KEY(Bar, every, KEY_NUMBER, "makes it a row of sleepers this far apart", {NAN}, BETWEEN(0.2, 100)),
         KEY(Bar, length, KEY_NUMBER, "of each sleeper, along the track", {0.2}, BETWEEN(0.001, 100)),
         KEY(Bar, color, KEY_COLOR, "its colour", {0xc9d1dc})),
    .size = sizeof(Bar), .most = 16};

const Table TRACK_STYLE_TABLE = {
    "style", "How track looks. It makes no difference to the colliders.",
    KEYS(
        KEY(TrackStyle, section, KEY_LIST, "its cross-section", .required = true, .table = &BAR_TABLE),
        KEY(TrackStyle, piers, KEY_NUMBER, "the spacing of posts down to the ground", {NAN}, BETWEEN(1, 1000))),
    .size = sizeof(TrackStyle), .most = 100};

static void finish_piece(Reader *reader, void *target, Mark mark) {
  TrackPiece *piece = target;
  piece->mark = mark;
  if (piece->kind == TRACK_LOOP) piece->angle = 360;
  if (piece->kind == TRACK_HELIX) piece->angle = 360 * piece->turns;
  if (piece->kind != TRACK_STRAIGHT && piece->kind != TRACK_BUFFER && fabs(piece->angle) < 0.1)
    READER_ERROR(reader, mark, "this piece must turn by at least 0.1 degrees");
  if ((piece->kind == TRACK_TURNOUT || piece->kind == TRACK_CROSSING) && !piece->name.text)
    READER_ERROR(reader, mark, "this piece needs a `name`, for other track to start `from`");
}

#define PIECE(...) KEY(TrackPiece, __VA_ARGS__)
#define KIND(kind, ...) {.finish = finish_piece, .name = kind, .help = __VA_ARGS__}
#define RADIUS(metres) PIECE(radius, KEY_NUMBER, "in metres", {metres}, BETWEEN(3, 10000))
#define LENGTH PIECE(length, KEY_NUMBER, "in metres", {10}, BETWEEN(0.1, FARTHEST))

static const Table ANY_PIECE = {
    "every piece", .keys = KEYS(PIECE(name, KEY_NAME, "of the snap point at its end"),
                                KEY_AS(TrackPiece, "in", setting, KEY_WORD,
                                       "what it runs over or through, which sets its look and its sound",
                                       .words = TRACK_SETTINGS))};

static const Table SHAPED = {
    "pieces that can be shaped",
    .keys =
        KEYS(PIECE(rise, KEY_NUMBER, "metres that it climbs besides, easing in and out", BETWEEN(-1000, 1000)),
             PIECE(shift, KEY_NUMBER, "metres that it moves to the left besides", BETWEEN(-1000, 1000)),
             PIECE(bank, KEY_NUMBER, "degrees that it leans to the left by its end; by default as at its start",
                   {NAN}, BETWEEN(-360, 360)),
             PIECE(lift, KEY_NUMBER, "a chain that pulls a coaster at this speed", BETWEEN(0, 100))),
    .also = &ANY_PIECE};

static const Table KINDS[] = {
    KIND("straight", "With a `rise`, a gradient.", KEYS(LENGTH), &SHAPED),
    KIND("curve", "Turns about the upright.",
         KEYS(RADIUS(20), PIECE(angle, KEY_NUMBER, "degrees to the left", {90}, BETWEEN(-3600, 3600))),
         &SHAPED),
    KIND("slope", "Tips the track up or down, and what follows goes on that way.",
         KEYS(RADIUS(20), PIECE(angle, KEY_NUMBER, "degrees upwards", {10}, BETWEEN(-360, 360))), &SHAPED),
    KIND("loop", "A vertical loop. Give it a `shift`, or it meets itself.", KEYS(RADIUS(6)), &SHAPED),
    KIND("helix", "With a `rise`, a spiral.",
         KEYS(RADIUS(12), PIECE(turns, KEY_NUMBER, "to the left", {1}, BETWEEN(-20, 20))), &SHAPED),
    KIND("turnout",
         "A switch, called by its `name`. The track goes straight on, and the snap point of that name is the "
         "end of the branch.",
         KEYS(RADIUS(30),
              PIECE(angle, KEY_NUMBER, "degrees that the branch turns to the left", {20}, BETWEEN(-90, 90))),
         &ANY_PIECE),
    KIND("crossing",
         "A straight with another across its middle, whose ends are the snap points NAME.left and NAME.right.",
         KEYS(LENGTH, PIECE(angle, KEY_NUMBER, "degrees between the two", {90}, BETWEEN(10, 170))), &ANY_PIECE),
    KIND("buffer", "Two metres of track, and a stop.", nullptr, &ANY_PIECE),
    {},
};

const Table TRACK_PIECE_TABLE = {"piece", .size = sizeof(TrackPiece), .kinds = KINDS, .most = 100000};
