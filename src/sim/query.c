#include "sim/query.h"

enum { MOST_SKINS_CROSSED = 64, BISECTIONS = 60 };

static bool is_there(const Course *course, const Collider *collider, unsigned layers) {
  if (!(collider->layer & layers)) return false;
  if (collider->part == NO_PART) return true;
  const Part *part = &course->parts.items[collider->part];
  return !part->gone && !(collider->layer == LAYER_TARGET && part->on);
}

typedef struct {
  const Course *course;
  const Colliders *colliders;
  const Probe *probe;
  Hit *hit;
} Sweep;

static double sweep_still_collider(void *context, int item) {
  const Sweep *sweep = context;
  const Probe *probe = sweep->probe;
  const Collider *collider = &sweep->colliders->list.items[item];
  Hit *hit = sweep->hit;
  bool is_target = collider->layer == LAYER_TARGET;
  if (!is_there(sweep->course, collider, probe->layers) ||
      (is_target && probe->bounces < collider->object->bounces))
    return hit->touch.time;
  if (is_target && solid_proximity(&collider->solid, probe->path.at).gap < probe->radius)
    *hit = (Hit){HIT_COLLIDER, {0, VEC3_UP}, collider};
  else if (sweep_sphere(&collider->solid, &probe->path, probe->radius, &hit->touch))
    *hit = (Hit){HIT_COLLIDER, hit->touch, collider};
  return hit->touch.time;
}

static double sweep_moving_collider(void *context, int item) {
  const Sweep *sweep = context;
  const Probe *probe = sweep->probe;
  const Collider *collider = &sweep->colliders->list.items[item];
  const Part *part = &sweep->course->parts.items[collider->part];
  Hit *hit = sweep->hit;
  if (!is_there(sweep->course, collider, probe->layers) || part == probe->ignored) return hit->touch.time;
  Pose so_far = motion_pose(&part->motion, probe->into_step);
  Solid solid = solid_moved(&collider->solid, &so_far);
  Motion motion = part->motion;
  motion.pivot = vec3_along(motion.pivot, motion.velocity, probe->into_step);
  if (probe->instant || motion_is_still(&motion)
          ? sweep_sphere(&solid, &probe->path, probe->radius, &hit->touch)
          : sweep_sphere_at_moving(&solid, &motion, &probe->path, probe->radius, &hit->touch))
    *hit = (Hit){HIT_COLLIDER, hit->touch, collider};
  return hit->touch.time;
}

// An arc strays from its chord by no more than its sag.
static void sweep_colliders(Sweep sweep, BvhVisit *visit) {
  const Arc *path = &sweep.probe->path;
  double limit = sweep.hit->touch.time, sag = vec3_length(path->acceleration) * limit * limit / 8;
  Line chord = {path->at, vec3_along(path->velocity, path->acceleration, limit / 2)};
  bvh_visit_along(&sweep.colliders->bvh, chord, sweep.probe->radius + sag, limit, visit, &sweep);
}

static void sweep_out_of(const Solid *skin, const Arc *path, Hit *hit) {
  double inside = 0, outside = hit->touch.time;
  if (solid_proximity(skin, arc_at(path, outside)).gap < SWEEP_DEPTH) return;
  for (int i = 0; i < BISECTIONS; i++) {
    double middle = (inside + outside) / 2;
    *(solid_proximity(skin, arc_at(path, middle)).gap < SWEEP_DEPTH ? &inside : &outside) = middle;
  }
  *hit = (Hit){HIT_SKIN, {outside, vec3_negate(solid_proximity(skin, arc_at(path, outside)).normal)}, NULL};
}

static void sweep_field(const Space *space, const Probe *probe, Hit *hit) {
  const Rotation *turn = &space->pose.rotation;
  Arc local = {pose_undo(&space->pose, probe->path.at), rotation_undo(turn, probe->path.velocity),
               rotation_undo(turn, probe->path.acceleration)};
  if (field_sweep(&space->shell->world->field, &local, probe->radius, &hit->touch))
    *hit = (Hit){HIT_FIELD, {hit->touch.time, rotation_apply(turn, hit->touch.normal)}, NULL};
}

void query_sweep_still(const Course *course, const Probe *probe, Hit *hit) {
  const Space *space = &course->spaces.items[probe->space];
  if (space->shell && !probe->within_space) sweep_out_of(space_skin(space), &probe->path, hit);
  for (int smaller = probe->space + 1; !probe->within_space && smaller < course->spaces.count; smaller++)
    if (sweep_sphere(space_skin(&course->spaces.items[smaller]), &probe->path, 0, &hit->touch))
      *hit = (Hit){HIT_SKIN, hit->touch, NULL};
  sweep_colliders((Sweep){course, &space->still, probe, hit}, sweep_still_collider);
  if (space->shell) sweep_field(space, probe, hit);
}

void query_sweep_moving(const Course *course, const Probe *probe, Hit *hit) {
  sweep_colliders((Sweep){course, &course->spaces.items[probe->space].moving, probe, hit},
                  sweep_moving_collider);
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
    const Motion *motion =
        collider->part == NO_PART ? NULL : &search->course->parts.items[collider->part].motion;
    Proximity near = motion ? motion_proximity(&collider->solid, motion, search->point, STEP_SECONDS)
                            : solid_proximity(&collider->solid, search->point);
    if (near.gap < search->nearest.near.gap) search->nearest = (Nearest){near, collider};
  }
  return greater(search->nearest.near.gap, 0);
}

static void search_colliders(Search *search, const Colliders *colliders) {
  search->colliders = colliders;
  bvh_visit_near(&colliders->bvh, search->point, greater(search->nearest.near.gap, 0), measure_collider,
                 search);
}

static double field_gap(const Space *space, Vec3 point) {
  return space->shell ? field_distance(&space->shell->world->field, pose_undo(&space->pose, point)) : INFINITY;
}

Proximity space_field_proximity(const Space *space, Vec3 point) {
  Proximity near = field_proximity(&space->shell->world->field, pose_undo(&space->pose, point));
  return (Proximity){near.gap, rotation_apply(&space->pose.rotation, near.normal)};
}

Nearest query_nearest(const Course *course, int space, Vec3 point, double reach) {
  const Space *own = &course->spaces.items[space];
  Search search = {
      .course = course, .layers = LAYER_BLOCKING, .point = point, .nearest.near = {reach, VEC3_UP}};
  search_colliders(&search, &own->still);
  search_colliders(&search, &own->moving);
  return field_gap(own, point) < search.nearest.near.gap ? (Nearest){space_field_proximity(own, point), NULL}
                                                         : search.nearest;
}

double query_clearance(const Course *course, int space, Vec3 point, double radius, double reach) {
  const Space *own = &course->spaces.items[space];
  Search search = {.course = course,
                   .layers = LAYER_SOLID | LAYER_TARGET,
                   .point = point,
                   .nearest.near.gap = reach + radius};
  search_colliders(&search, &own->still);
  double clearance = lesser(search.nearest.near.gap, field_gap(own, point)) - radius;
  for (int i = int_max(space, 1); i < course->spaces.count; i++)
    clearance = lesser(clearance, fabs(solid_proximity(space_skin(&course->spaces.items[i]), point).gap));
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
  Lookout lookout = {course, &course->spaces.items[space].moving, reach + TOLERANCE, in_motion, false};
  bvh_visit_near(&lookout.colliders->bvh, point, lookout.reach, spot_mover, &lookout);
  return lookout.found;
}
