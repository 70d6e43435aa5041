#include "sim/query.h"

#include "sim/skin.h"

constexpr int MOST_SKINS_CROSSED = 64;

static bool is_there(const Course *course, const Collider *collider, unsigned layers) {
  if (!(collider->layer & layers)) return false;
  if (collider->part == NO_PART) return !collider->slot || course_slot_is_active(course, collider->slot);
  const Part *part = &course->parts.items[collider->part];
  return !part->gone && !(collider->layer == LAYER_TARGET && part->on);
}

typedef struct {
  const Course *course;
  const Colliders *colliders;
  const Probe *probe;
  Hit *hit;
} Sweep;

bool query_sweep_solid(const Solid *solid, const Motion *motion, const Probe *probe, Touch *touch) {
  if (motion_is_still(motion)) return sweep_sphere(solid, &probe->path, probe->radius, touch);
  Pose so_far = motion_pose(motion, probe->into_step);
  Solid moved = solid_moved(solid, &so_far);
  Motion onward = *motion;
  onward.pivot = vec3_along(motion->pivot, motion->velocity, probe->into_step);
  return probe->instant ? sweep_sphere(&moved, &probe->path, probe->radius, touch)
                        : sweep_sphere_at_moving(&moved, &onward, &probe->path, probe->radius, touch);
}

static double sweep_collider(void *context, int item) {
  const Sweep *sweep = context;
  const Probe *probe = sweep->probe;
  const Collider *collider = &sweep->colliders->list.items[item];
  const Part *part = course_part_of(sweep->course, collider);
  Hit *hit = sweep->hit;
  bool is_target = collider->layer == LAYER_TARGET;
  if (!is_there(sweep->course, collider, probe->layers) || (part && part == probe->ignored) ||
      (is_target && probe->bounces < collider->object->bounces))
    return hit->touch.time;
  // A sweep would miss a target that the ball is already in as it makes the last bounce that is asked for.
  if (is_target && solid_proximity(&collider->solid, probe->path.at).gap < probe->radius)
    *hit = (Hit){HIT_COLLIDER, {0, VEC3_UP}, collider, nullptr};
  else if (part ? query_sweep_solid(&collider->solid, &part->motion, probe, &hit->touch)
                : sweep_sphere(&collider->solid, &probe->path, probe->radius, &hit->touch))
    *hit = (Hit){HIT_COLLIDER, hit->touch, collider, nullptr};
  return hit->touch.time;
}

static void sweep_colliders(const Course *course, const Colliders *colliders, const Probe *probe, Hit *hit) {
  if (!colliders->list.count) return;
  double limit = hit->touch.time;
  Line chord = {probe->path.at, arc_velocity(&probe->path, limit / 2)};
  bvh_visit_along(&colliders->bvh, chord, probe->radius + arc_sag(&probe->path, limit), limit, sweep_collider,
                  &(Sweep){course, colliders, probe, hit});
}

// Its own skin leads out, and those of smaller shells lead in.
static void sweep_skins(const Course *course, const Probe *probe, bool moving, Hit *hit) {
  for (int i = int_max(probe->space, 1); !probe->within_space && i < course->spaces.count; i++)
    if ((course->spaces.items[i].part != NO_PART) == moving)
      skin_cross(&course->spaces.items[i], probe, i == probe->space, hit);
}

static void sweep_field(const Course *course, const Space *space, const Probe *probe, Hit *hit) {
  FieldSpan span = course_field(course, space);
  if (probe->instant) span.seconds = 0;
  if (field_sweep(&span, probe->into_step, &probe->path, probe->radius, &hit->touch))
    *hit = (Hit){HIT_FIELD, hit->touch, nullptr, space};
}

void query_sweep_still(const Course *course, const Probe *probe, Hit *hit) {
  const Space *space = &course->spaces.items[probe->space];
  sweep_skins(course, probe, false, hit);
  sweep_colliders(course, &space->still, probe, hit);
  sweep_colliders(course, &course->railway.still, probe, hit);
  if (space->shell) sweep_field(course, space, probe, hit);
}

void query_sweep_moving(const Course *course, const Probe *probe, Hit *hit) {
  sweep_skins(course, probe, true, hit);
  if (probe->layers & LAYER_RAILWAY) sweep_colliders(course, &course->railway.moving, probe, hit);
  sweep_colliders(course, &course->spaces.items[probe->space].moving, probe, hit);
}

Hit query_cast(const Course *course, Line line, double radius, double limit, int *space) {
  Hit hit = hit_nothing(limit);
  double done = 0;
  for (int i = 0; i < MOST_SKINS_CROSSED; i++) {
    Probe probe = {{line_at(line, done), line.direction, VEC3_ZERO},
                   radius,
                   *space,
                   LAYER_BLOCKING,
                   STEP_SECONDS,
                   .instant = true};
    hit = hit_nothing(limit - done);
    query_sweep_moving(course, &probe, &hit);
    query_sweep_still(course, &probe, &hit);
    done = hit.touch.time += done;
    if (hit.kind != HIT_SKIN) break;
    int beyond = course_space_at(course, line_at(line, done));
    if (!query_has_room(course, beyond, line_at(line, done), radius)) break;
    *space = beyond;
  }
  return hit;
}

Hit query_cast_within(const Course *course, int space, Line line, double radius, unsigned layers,
                      double limit) {
  Probe probe = {{line.point, line.direction, VEC3_ZERO},
                 radius,
                 space,
                 layers,
                 STEP_SECONDS,
                 .instant = true,
                 .within_space = true};
  Hit hit = hit_nothing(limit);
  query_sweep_still(course, &probe, &hit);
  query_sweep_moving(course, &probe, &hit);
  return hit;
}

// A little overlap is let through, so that a ball can roll from a floor outside onto one inside.
bool query_has_room(const Course *course, int space, Vec3 point, double radius) {
  return query_nearest(course, space, point, radius).near.gap >= 0.9 * radius;
}

typedef struct {
  const Course *course;
  const Colliders *colliders;
  unsigned layers;
  Vec3 point;
  Nearest nearest;
} Search;

static double measure_collider(void *context, int item) {
  Search *search = context;
  const Collider *collider = &search->colliders->list.items[item];
  if (is_there(search->course, collider, search->layers)) {
    const Part *part = course_part_of(search->course, collider);
    Proximity near = part ? motion_proximity(&collider->solid, &part->motion, search->point, STEP_SECONDS)
                          : solid_proximity(&collider->solid, search->point);
    if (near.gap < search->nearest.near.gap) search->nearest = (Nearest){near, collider};
  }
  return greater(search->nearest.near.gap, 0);
}

static void search_colliders(Search *search, const Colliders *colliders) {
  if (!colliders->list.count) return;
  search->colliders = colliders;
  bvh_visit_near(&colliders->bvh, search->point, greater(search->nearest.near.gap, 0), measure_collider,
                 search);
}

Nearest query_nearest(const Course *course, int space, Vec3 point, double reach) {
  const Space *own = &course->spaces.items[space];
  Search search = {
      .course = course, .layers = LAYER_BLOCKING, .point = point, .nearest.near = {reach, VEC3_UP}};
  search_colliders(&search, &own->still);
  search_colliders(&search, &own->moving);
  search_colliders(&search, &course->railway.still);
  search_colliders(&search, &course->railway.moving);
  if (!own->shell) return search.nearest;
  FieldSpan span = course_field(course, own);
  span.seconds = 0;
  Proximity near = field_proximity(&span, point, 0, search.nearest.near.gap);
  return near.gap < search.nearest.near.gap ? (Nearest){near, nullptr} : search.nearest;
}

double query_clearance(const Course *course, int space, Vec3 point, double radius, double reach) {
  const Space *own = &course->spaces.items[space];
  if (space_is_lively(own)) return 0;
  Search search = {.course = course,
                   .layers = LAYER_SOLID | LAYER_TARGET | LAYER_RAILWAY,
                   .point = point,
                   .nearest.near.gap = reach + radius};
  search_colliders(&search, &own->still);
  search_colliders(&search, &course->railway.still);
  double clearance = search.nearest.near.gap - radius;
  if (own->shell)
    clearance =
        lesser(clearance, field_distance(&own->shell->world->field, pose_undo(&own->poses[0], point)) - radius);
  for (int i = int_max(space, 1); i < course->spaces.count; i++)
    if (course->spaces.items[i].part == NO_PART)
      clearance = lesser(clearance, skin_clearance(&course->spaces.items[i], point));
  return clearance;
}

typedef struct {
  const Course *course;
  const Colliders *colliders;
  double reach;
  bool in_motion, found;
} Lookout;

static double spot_mover(void *context, int item) {
  Lookout *lookout = context;
  const Part *part = &lookout->course->parts.items[lookout->colliders->list.items[item].part];
  lookout->found = !part->gone && !(lookout->in_motion && motion_is_still(&part->motion));
  return lookout->found ? -1 : lookout->reach;
}

bool query_mover_near(const Course *course, int space, Vec3 point, double reach, bool in_motion) {
  for (int i = space + 1; i < course->spaces.count; i++) {
    const Space *shell = &course->spaces.items[i];
    if (shell->part != NO_PART && space_skin_may_come_near(shell, point, reach)) return true;
  }
  Lookout lookout = {course, &course->spaces.items[space].moving, reach + TOLERANCE, in_motion, false};
  bvh_visit_near(&lookout.colliders->bvh, point, lookout.reach, spot_mover, &lookout);
  lookout.colliders = &course->railway.moving;
  if (!lookout.found && course->trains.count)
    bvh_visit_near(&lookout.colliders->bvh, point, lookout.reach, spot_mover, &lookout);
  return lookout.found;
}
