#include "replay/inspection.h"

#include "geom/closest.h"

// Ends closer than the first are joined. Ends farther than the second apart were not meant to be.
constexpr double JOINED = 0.02;
constexpr double UNRELATED = 3.0;

constexpr double SAMPLE_SPACING = 0.5;

typedef struct {
  const Course *course;
  const RailSlot *slot;
  Vec3 end, outward;
  const RailSlot *nearest;
  double distance;
} Meeting;

// A slot that could carry a train on from this end: it runs the same way, and reaches beyond it.
static double consider_neighbour(void *context, int item) {
  Meeting *meeting = context;
  const RailSlot *other = meeting->course->railway.still.list.items[item].slot;
  if (!other || other == meeting->slot || fabs(vec3_dot(other->pose.rotation.z, meeting->outward)) < 0.8)
    return meeting->distance;
  double near = vec3_dot(vec3_sub(other->pose.at, meeting->end), meeting->outward),
         far = vec3_dot(vec3_sub(slot_end(other), meeting->end), meeting->outward);
  double distance = vec3_distance(
      closest_on_segment(segment_between(other->pose.at, slot_end(other)), meeting->end), meeting->end);
  bool runs_alongside = lesser(near, far) < -0.5 && distance > 0.5;
  if (greater(near, far) > JOINED && !runs_alongside && distance < meeting->distance) {
    meeting->nearest = other;
    meeting->distance = distance;
  }
  return meeting->distance;
}

static Meeting meeting_at(const Course *course, const RailSlot *slot, bool far_end) {
  Meeting meeting = {course,
                     slot,
                     far_end ? slot_end(slot) : slot->pose.at,
                     vec3_scale(slot->pose.rotation.z, far_end ? 1 : -1),
                     nullptr,
                     UNRELATED};
  bvh_visit_near(&course->railway.still.bvh, meeting.end, UNRELATED, consider_neighbour, &meeting);
  return meeting;
}

// It takes two loose ends to make a fault, or a siding beside a through line would be one.
static void inspect_end(const Course *course, const RailSlot *slot, bool far_end, Problems *problems) {
  Meeting meeting = meeting_at(course, slot, far_end);
  const RailSlot *other = meeting.nearest;
  if (!other || meeting.distance <= JOINED || other->mark.line > slot->mark.line) return;
  if (meeting_at(course, other, vec3_dot(other->pose.rotation.z, meeting.outward) < 0).distance <= JOINED)
    return;
  Vec3 local = pose_undo(&other->pose, meeting.end);
  double aside = sqrt(square(local.x) + square(local.y));
  if (aside > JOINED)
    problems_warning(problems, slot->mark,
                     "this track's end misses that of line %d by %.2f m, and is %.2f m out of line",
                     other->mark.line, meeting.distance, aside);
  else
    problems_warning(problems, slot->mark, "there is a gap of %.2f m to the track of line %d%s",
                     meeting.distance, other->mark.line,
                     meeting.distance > 0.5 ? "; trains are sure to cross only 0.5 m" : "");
}

static void inspect_cover(const Course *course, const Collider *rail, Problems *problems) {
  const RailSlot *slot = rail->slot;
  double top = pose_undo(&slot->pose, rail->solid.box.pose.at).y + rail->solid.box.half.y;
  int samples = (int)ceil(slot->length / SAMPLE_SPACING);
  for (int i = 0; i < samples; i++) {
    Vec3 at = pose_apply(&slot->pose, vec3(0, 0, (i + 0.5) / samples * slot->length));
    Hit hit = bogie_obstacle(course, bogie_ray(at, slot->pose.rotation.y), BOGIE_RAY_HEIGHT - top - TOLERANCE);
    if (hit.kind == HIT_NOTHING) continue;
    problems_warning(problems, slot->mark, "%s of line %d lies over this track, and blocks a bogie's ray",
                     hit.collider ? "the object" : "the world in the shell",
                     (hit.collider ? hit.collider->object : hit.space->shell)->mark.line);
    return;
  }
}

void inspect_railway(const Sim *sim, Problems *problems) {
  const Course *course = &sim->course;
  for (int i = 0; i < course->railway.still.list.count; i++) {
    const Collider *collider = &course->railway.still.list.items[i];
    if (!collider->slot) continue;
    inspect_end(course, collider->slot, false, problems);
    inspect_end(course, collider->slot, true, problems);
    inspect_cover(course, collider, problems);
  }
  for (int i = 0; i < course->trains.count; i++)
    if (course->trains.items[i].derailed)
      problems_warning(
          problems, course->trains.items[i].object->mark,
          "this train starts off the rails; each of its bogies needs track under it, back from `at`");
}
