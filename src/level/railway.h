// Track on the ResoRail standard. However it is written, it comes down to slots and joints, and a vehicle knows
// nothing else. In a slot's frame, X runs along the sleepers, Y is up and Z runs along the track.
#pragma once

#include "geom/solid.h"
#include "level/schema.h"

constexpr int RAILWAY_MOST_SLOTS = 300000;
constexpr int RAILWAY_MOST_TRAINS = 64;

// A car's bogies are this far apart, and each car starts this far behind the last. Its body overhangs them.
constexpr double BOGIE_SPACING = 4.0;
constexpr double CAR_PITCH = 6.0;
constexpr double CAR_OVERHANG = 0.8;
constexpr double CAR_DECK = 1.0;

constexpr double FASTEST_TRAIN = 150.0;

constexpr double JOINT_RADIUS = 0.15;

// One rectangle of a cross-section, measured from the centre line at railhead height.
typedef struct {
  double x, y, width, height;
  double every, length; // a spacing, not 0 or NAN, makes it a row of sleepers
  Color color;
} Bar;

typedef struct {
  Name name;
  LIST(Bar) section;
  double piers; // their spacing; 0 or NAN for none
} TrackStyle;

typedef struct {
  double width, top, bottom, offset;
} RailCollider;

#define RAIL_COLLIDER_USUAL ((RailCollider){1.2, 0, -0.3, 0})

// Also the sound of a joint, and of the rolling after it.
typedef enum { SETTING_NORMAL, SETTING_BRIDGE, SETTING_TUNNEL, SETTING_COUNT } TrackSetting;
typedef enum {
  JOINT_PLAIN,
  JOINT_LONG,
  JOINT_EXPANSION,
  JOINT_WELD,
  JOINT_STAGGERED,
  JOINT_TURNOUT,
  JOINT_KINDS
} JointKind;

typedef struct {
  Pose pose; // at its −Z end
  double length;
  double distance; // along its track, to space the sleepers
  double lift;     // a coaster is pulled along it at no less than this speed
  TrackSetting setting;
  bool active; // while its switch, if it has one, is not thrown
  Name points; // the switch that it is part of
  int signal;  // of that switch, or −1
  Mark mark;
} RailSlot;

typedef struct {
  Vec3 centre;
  const char *name;
  TrackSetting sound;
  JointKind kind;
} Joint;

// Where more track can start: its pose faces away from the track that is there.
typedef struct {
  const char *name;
  Pose pose;
} SnapPoint;

typedef enum {
  TRACK_STRAIGHT,
  TRACK_CURVE,
  TRACK_SLOPE,
  TRACK_LOOP,
  TRACK_HELIX,
  TRACK_TURNOUT,
  TRACK_CROSSING,
  TRACK_BUFFER
} TrackPieceKind;

typedef struct {
  TrackPieceKind kind;
  Mark mark;
  double length, radius, angle, turns, rise, shift, bank, lift;
  TrackSetting setting;
  Name name;
} TrackPiece;

// What a `rail`, `joint` or `track` comes to. The object's solids are its slots' colliders, then its joints',
// and then any buffer stops.
typedef struct {
  const TrackStyle *style;
  ARRAY(RailSlot) slots;
  ARRAY(Joint) joints;
  ARRAY(SnapPoint) snaps;
  ARRAY(Box) buffers;
  Pose back, front; // Rail.B and Rail.F, each facing away
} Trackwork;

static inline Vec3 slot_end(const RailSlot *slot) { return pose_apply(&slot->pose, vec3(0, 0, slot->length)); }

extern const Table TRACK_PIECE_TABLE, TRACK_STYLE_TABLE, RAIL_COLLIDER_TABLE;
extern const char *const TRACK_SETTINGS[], *const JOINT_KIND_NAMES[];

// track_styles.c: the built-in ones. The first is the default.
constexpr int BUILT_IN_STYLE_COUNT = 5;
extern const TrackStyle BUILT_IN_STYLES[BUILT_IN_STYLE_COUNT];
