// From `rail`, `joint` and `track` objects to their slots, joints and colliders.
#include <stdio.h>

#include "level/level.h"

static const TrackStyle *find_style(Reader *reader, const Level *level, Name name) {
  const TrackStyle *style =
      name.text ? FIND_NAMED_OR_BUILT_IN(reader, level->styles, BUILT_IN_STYLES, name, "style") : nullptr;
  return style ? style : &BUILT_IN_STYLES[0];
}

typedef ARRAY(SnapPoint) SnapPoints;

// Of two snap points with one name the later counts, so each copy of a group joins on to itself.
static Pose find_start(Reader *reader, const SnapPoints *snaps, const Object *track) {
  const Pose own = {track->at, track->rotation};
  if (!track->branch.text) return own;
  for (int i = snaps->count - 1; i >= 0; i--)
    if (same_word(snaps->items[i].name, track->branch.text)) return snaps->items[i].pose;
  Guess guess = {.written = track->branch.text};
  for (int i = 0; i < snaps->count && reader->failures < READER_MOST_GUESSES; i++)
    guess_consider(&guess, snaps->items[i].name);
  report_unknown(reader, track->branch.mark, "snap point (among earlier tracks)", guess);
  return own;
}

static void add_rail(Reader *reader, Object *rail) {
  if (!vec3_coincide(rail->size, vec3_all(1)))
    problems_warning(reader->problems, rail->mark,
                     "the standard wants a slot's `scale` to be 1; trains ride it all the same");
  RailSlot slot = {{rail->at, rail->rotation},
                   rail->length * rail->size.z,
                   .active = rail->on,
                   .points = rail->name,
                   .signal = -1,
                   .mark = rail->mark};
  if (rail->from_middle) slot.pose.at = pose_apply(&slot.pose, vec3(0, 0, -slot.length / 2));
  ARRAY_PUSH(reader->arena, &rail->work->slots, slot);
  const Rotation axes = slot.pose.rotation;
  rail->work->back = (Pose){slot.pose.at, {vec3_negate(axes.x), axes.y, vec3_negate(axes.z)}};
  rail->work->front = (Pose){slot_end(&slot), axes};
}

// Its name is a sound, maybe a kind, and then the word Joint.
static void add_joint(Reader *reader, Object *object) {
  Joint joint = {object->at, object->name.text ? object->name.text : "Normal Joint", SETTING_NORMAL,
                 JOINT_PLAIN};
  char words[4][16] = {};
  int count = sscanf(joint.name, "%15s %15s %15s %15s", words[0], words[1], words[2], words[3]);
  int sound = find_word(TRACK_SETTINGS, words[0]),
      kind = count == 3 ? find_word(JOINT_KIND_NAMES + 1, words[1]) + 1 : 0;
  if (sound >= 0 && (count == 2 || kind > 0) && same_word(words[count - 1], "Joint"))
    joint = (Joint){joint.centre, joint.name, (TrackSetting)sound, (JointKind)kind};
  else
    problems_warning(reader->problems, object->name.mark,
                     "`%.60s` sounds as `Normal Joint`; a name is Normal, Bridge or Tunnel, then maybe Long, "
                     "Expansion, Weld, Staggered or Turnout, and then Joint",
                     joint.name);
  ARRAY_PUSH(reader->arena, &object->work->joints, joint);
}

static void add_solids(Reader *reader, Object *object) {
  const Trackwork *work = object->work;
  RailCollider c = object->collider ? *object->collider : RAIL_COLLIDER_USUAL;
  Vec3 scale = object->kind == OBJECT_RAIL ? object->size : vec3_all(1);
  Solid *solid = object->solids.items =
      ARENA_NEW(reader->arena, Solid, work->slots.count + work->joints.count + work->buffers.count);
  for (int i = 0; i < work->slots.count; i++) {
    const RailSlot *slot = &work->slots.items[i];
    Pose middle = {pose_apply(&slot->pose, vec3(0, scale.y * (c.top + c.bottom) / 2, slot->length / 2)),
                   slot->pose.rotation};
    *solid++ = (Solid){SOLID_BOX, .box = {middle, vec3(scale.x * c.width / 2, scale.y * (c.top - c.bottom) / 2,
                                                       slot->length / 2)}};
  }
  for (int i = 0; i < work->joints.count; i++)
    *solid++ = (Solid){SOLID_SPHERE, .sphere = {work->joints.items[i].centre, JOINT_RADIUS}};
  for (int i = 0; i < work->buffers.count; i++) *solid++ = (Solid){SOLID_BOX, .box = work->buffers.items[i]};
  object->solids.count = (int)(solid - object->solids.items);
  if (farthest_in(object_bounds(object)) > 2 * FARTHEST)
    READER_ERROR(reader, object->mark, "this track runs beyond the limit of %g m", 2 * FARTHEST);
}

void level_lay_railway(Reader *reader, Level *level) {
  constexpr int MOST_SNAP_POINTS = 10000;
  SnapPoints snaps = {};
  int room = RAILWAY_MOST_SLOTS;
  for (int i = 0; i < level->objects.count && room >= 0; i++) {
    Object *object = &level->objects.items[i];
    if (!object_is_trackwork(object) || !object->mark.source) continue;
    object->work = ARENA_NEW(reader->arena, Trackwork, 1);
    object->work->style = find_style(reader, level, object->style);
    if (object->kind == OBJECT_RAIL) add_rail(reader, object);
    if (object->kind == OBJECT_JOINT) add_joint(reader, object);
    if (object->kind == OBJECT_TRACK) track_lay(reader, object, find_start(reader, &snaps, object), &room);
    for (int j = 0; j < object->work->snaps.count; j++)
      ARRAY_PUSH(reader->arena, &snaps, object->work->snaps.items[j]);
    if (snaps.count > MOST_SNAP_POINTS) room = -1;
    if (room < 0)
      READER_ERROR(reader, object->mark,
                   "too much track; the limits are %d slots and joints, and %d snap points", RAILWAY_MOST_SLOTS,
                   MOST_SNAP_POINTS);
    else add_solids(reader, object);
  }
}
