// Lays a track's pieces end to end, as straight slots short enough to follow each curve.
#include "level/level.h"

constexpr double LONGEST_SLOT = 10.0;
constexpr double SHAPED_SLOT = 1.0;
constexpr double SHARPEST_KINK = 2.0; // degrees
constexpr double BUFFER_LENGTH = 2.0;

// The gang that lays the track stands where the next piece starts.
typedef struct {
  Reader *reader;
  Object *track;
  int *room; // for more slots and joints in the level
  Pose pose; // unbanked
  double bank, distance;
} Gang;

static void add_joint(Gang *gang, Vec3 centre, TrackSetting sound, JointKind kind) {
  const char *name = arena_format(gang->reader->arena, "%s%s%s Joint", TRACK_SETTINGS[sound], kind ? " " : "",
                                  kind ? JOINT_KIND_NAMES[kind] : "");
  ARRAY_PUSH(gang->reader->arena, &gang->track->work->joints, (Joint){centre, name, sound, kind});
  --*gang->room;
}

static void add_snap(Gang *gang, const char *name, Pose pose) {
  if (name) ARRAY_PUSH(gang->reader->arena, &gang->track->work->snaps, (SnapPoint){name, pose});
}

static void add_slot(Gang *gang, RailSlot slot, Vec3 from, Vec3 to, Vec3 up) {
  Vec3 along = vec3_unit_or(vec3_sub(to, from), vec3(0, 0, 1));
  up = vec3_unit_or(vec3_across(up, along), VEC3_UP);
  slot.pose = (Pose){from, {vec3_cross(up, along), up, along}};
  slot.length = vec3_distance(from, to);
  slot.distance = gang->distance;
  gang->distance += slot.length;
  ARRAY_PUSH(gang->reader->arena, &gang->track->work->slots, slot);
  --*gang->room;
  double spacing = gang->track->spacing;
  if (slot.points.text || isnan(spacing)) return;
  for (int n = (int)((slot.distance + TOLERANCE) / spacing) + 1; n * spacing <= gang->distance + TOLERANCE; n++)
    add_joint(gang, vec3_along(from, along, n * spacing - slot.distance), slot.setting,
              (JointKind)gang->track->joint_kind);
}

static double eased(double share) { return share * share * (3 - 2 * share); }

static void turn(Pose *pose, Vec3 axis, double degrees) {
  Rotation by = rotation_about(axis, degrees);
  pose->rotation = rotation_compose(&by, &pose->rotation);
}

// Each slot is a chord: half a turn, along, and half a turn. The rise and the shift are added on top.
static void lay_arc(Gang *gang, const TrackPiece *piece, RailSlot slot, double length, double degrees) {
  double bank = first_given(piece->bank, gang->bank);
  bool shaped = piece->rise != 0 || piece->shift != 0 || bank != gang->bank;
  int count = (int)ceil(greater(length / (shaped ? SHAPED_SLOT : LONGEST_SLOT), fabs(degrees) / SHARPEST_KINK));
  Vec3 axis =
      piece->kind == TRACK_SLOPE || piece->kind == TRACK_LOOP ? vec3_negate(gang->pose.rotation.x) : VEC3_UP;
  Vec3 extra = vec3_along(vec3(0, piece->rise, 0), gang->pose.rotation.x, piece->shift), from = gang->pose.at;
  double half_kink = degrees / count / 2;
  double chord = degrees == 0 ? length / count : 2 * piece->radius * fabs(maths_sin_cos(half_kink).sin);
  for (int i = 1; i <= count && *gang->room >= 0; i++) {
    turn(&gang->pose, axis, half_kink);
    SinCos lean = maths_sin_cos(gang->bank + (bank - gang->bank) * eased((i - 0.5) / count));
    gang->pose.at = pose_apply(&gang->pose, vec3(0, 0, chord));
    Vec3 to = vec3_along(gang->pose.at, extra, eased((double)i / count));
    add_slot(gang, slot, from, to, rotation_apply(&gang->pose.rotation, vec3(lean.sin, lean.cos, 0)));
    turn(&gang->pose, axis, half_kink);
    from = to;
  }
  gang->pose.at = from;
  gang->bank = bank;
}

static void lay_turnout(Gang *gang, const TrackPiece *piece, RailSlot slot) {
  slot.points = piece->name;
  RailSlot thrown = slot;
  thrown.active = false;
  Gang branch = *gang;
  add_joint(gang, pose_apply(&gang->pose, vec3(0, 0, 0.5)), piece->setting, JOINT_TURNOUT);
  lay_arc(&branch, piece, thrown, piece->radius * radians_of(fabs(piece->angle)), piece->angle);
  add_snap(gang, piece->name.text, branch.pose);
  lay_arc(gang, piece, slot, piece->radius * fabs(maths_sin_cos(piece->angle).sin), 0);
}

static void lay_crossing(Gang *gang, const TrackPiece *piece, RailSlot slot) {
  for (int side = 0; side < 2; side++) {
    Gang arm = *gang;
    arm.pose.at = pose_apply(&gang->pose, vec3(0, 0, piece->length / 2));
    turn(&arm.pose, gang->pose.rotation.y, piece->angle - 180 * side);
    lay_arc(&arm, piece, slot, piece->length / 2, 0);
    add_snap(gang, arena_format(gang->reader->arena, "%s.%s", piece->name.text, side ? "right" : "left"),
             arm.pose);
  }
  lay_arc(gang, piece, slot, piece->length, 0);
}

static void lay_piece(Gang *gang, TrackPiece piece) {
  RailSlot slot = {
      .lift = piece.lift, .setting = piece.setting, .active = true, .signal = -1, .mark = piece.mark};
  if (piece.kind >= TRACK_TURNOUT) piece.bank = NAN;
  switch (piece.kind) {
  case TRACK_TURNOUT: lay_turnout(gang, &piece, slot); return;
  case TRACK_CROSSING: lay_crossing(gang, &piece, slot); break;
  case TRACK_STRAIGHT: lay_arc(gang, &piece, slot, piece.length, 0); break;
  case TRACK_BUFFER:
    lay_arc(gang, &piece, slot, BUFFER_LENGTH, 0);
    ARRAY_PUSH(gang->reader->arena, &gang->track->work->buffers,
               (Box){{pose_apply(&gang->pose, vec3(0, 0.45, 0.25)), gang->pose.rotation}, vec3(0.9, 0.6, 0.2)});
    break;
  default: lay_arc(gang, &piece, slot, piece.radius * radians_of(fabs(piece.angle)), piece.angle);
  }
  add_snap(gang, piece.name.text, gang->pose);
}

void track_lay(Reader *reader, Object *track, Pose start, int *room) {
  Gang gang = {.reader = reader, .track = track, .pose = start};
  gang.room = room;
  turn(&start, start.rotation.y, 180);
  add_snap(&gang, track->name.text, start);
  for (int i = 0; i < track->pieces.count && *room >= 0; i++) lay_piece(&gang, track->pieces.items[i]);
  track->work->back = start;
  track->work->front = gang.pose;
}
