// A car's body hangs between its two bogies, so it turns smoothly although each slot is straight.
#include "sim/trains.h"

// A bogie dips this far at a joint, and comes back over this long.
constexpr double DIP = 0.015;
constexpr double DIP_SECONDS = 0.16;

static Vec3 sprung(const Bogie *bogie, double now) {
  double share = clamp((now - bogie->jolted_at) / DIP_SECONDS, 0, 1);
  return vec3_along(bogie->at, bogie->lean, -DIP * 4 * share * (1 - share));
}

static Pose car_pose(const Bogie *front, const Bogie *rear, double now) {
  Vec3 ahead = sprung(front, now), behind = sprung(rear, now),
       along = vec3_unit_or(vec3_sub(ahead, behind), front->heading);
  Vec3 up = vec3_unit_or(vec3_across(vec3_add(front->lean, rear->lean), along), VEC3_UP);
  return (Pose){vec3_mix(ahead, behind, 0.5), {vec3_cross(up, along), up, along}};
}

static Motion motion_between(const Pose *from, const Pose *to) {
  const Rotation *a = &from->rotation, *b = &to->rotation;
  Vec3 twice_sine = vec3_add(vec3_add(vec3_cross(a->x, b->x), vec3_cross(a->y, b->y)), vec3_cross(a->z, b->z));
  double twice_cosine = vec3_dot(a->x, b->x) + vec3_dot(a->y, b->y) + vec3_dot(a->z, b->z) - 1;
  return (Motion){vec3_scale(vec3_sub(to->at, from->at), STEPS_PER_SECOND), from->at,
                  vec3_unit_or(twice_sine, VEC3_UP),
                  degrees_of(maths_atan2(vec3_length(twice_sine), twice_cosine)) * STEPS_PER_SECOND};
}

void cars_follow_bogies(Course *course, const Train *train, double now, bool at_once) {
  for (int car = 0; car < train->object->cars; car++) {
    Part *part = &course->parts.items[train->first_part + car];
    part->end = car_pose(&train->bogies[2 * car], &train->bogies[2 * car + 1], now);
    if (at_once) part->start = part->end;
    part->motion = motion_between(&part->start, &part->end);
  }
}
