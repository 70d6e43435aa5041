#include "sim/course.h"

#include <stdlib.h>
#include <string.h>

static double shell_volume(const Object *shell) {
  if (shell->kind == OBJECT_BOX) return shell->size.x * shell->size.y * shell->size.z;
  return PI * square(shell->radius) * (4 * shell->radius / 3 + vec3_distance(shell->from, shell->to));
}

static int compare_spaces(const void *a, const void *b) {
  const Object *first = ((const Space *)a)->shell, *second = ((const Space *)b)->shell;
  double larger = shell_volume(second) - shell_volume(first);
  return larger != 0 ? (larger > 0) - (larger < 0) : (first > second) - (first < second);
}

static void list_spaces(Arena *arena, Course *course) {
  ARRAY_PUSH(arena, &course->spaces, (Space){.pose = POSE_ORIGIN});
  for (int i = 0; i < course->level->objects.count; i++) {
    const Object *object = &course->level->objects.items[i];
    if (object->world)
      ARRAY_PUSH(arena, &course->spaces,
                 (Space){.shell = object, .pose = {object->at, rotation_from_degrees(object->rotate)}});
  }
  qsort(course->spaces.items + 1, (size_t)course->spaces.count - 1, sizeof(Space), compare_spaces);
}

int course_space_at(const Course *course, Vec3 point) {
  int space = course->spaces.count - 1;
  while (space > SPACE_OUTSIDE && solid_proximity(space_skin(&course->spaces.items[space]), point).gap >= 0)
    space--;
  return space;
}

static bool holds(const Space *space, const Object *object) {
  for (int i = 0; i < object->solids.count; i++)
    if (!solid_contains(space_skin(space), &object->solids.items[i])) return false;
  return space->shell != object;
}

static int space_of(const Course *course, const Object *object) {
  if (object->kind == OBJECT_TARGET) return course_space_at(course, object->at);
  int space = course->spaces.count - 1;
  while (space > SPACE_OUTSIDE && !holds(&course->spaces.items[space], object)) space--;
  return space;
}

static bool moves(const Object *object) { return object->motion || object_is_prop(object); }

static int add_part(Arena *arena, Course *course, const Object *object, int space) {
  bool changes = moves(object) || object->material->breaks || object->kind >= OBJECT_TARGET;
  if (!changes || object_is_ball(object) || object->world) return NO_PART;
  ARRAY_PUSH(arena, &course->parts,
             (Part){.object = object,
                    .space = space,
                    .on = object->on,
                    .changed_at = -INFINITY,
                    .start = POSE_ORIGIN,
                    .end = POSE_ORIGIN,
                    .motion = {.axis = VEC3_UP}});
  course->has_movers |= moves(object);
  return course->parts.count - 1;
}

static void add_colliders(Arena *arena, const Course *course, const Object *object, Space *space, int part) {
  if (object->world || object->kind == OBJECT_PLATE) return;
  Colliders *colliders = moves(object) ? &space->moving : &space->still;
  for (int i = 0; i < object->solids.count; i++) {
    const Solid *solid = &object->solids.items[i];
    bool underfoot = course->flat && !moves(object) && solid_bounds(solid).high.y <= TOLERANCE;
    ARRAY_PUSH(arena, &colliders->list,
               (Collider){*solid, solid, object, part,
                          object->kind == OBJECT_TARGET ? LAYER_TARGET
                          : underfoot                   ? LAYER_FLOOR
                                                        : LAYER_SOLID});
  }
}

static void index_colliders(Arena *arena, Colliders *colliders) {
  colliders->bounds = ARENA_NEW(arena, Bounds, colliders->list.count);
  for (int i = 0; i < colliders->list.count; i++)
    colliders->bounds[i] = solid_bounds(&colliders->list.items[i].solid);
  colliders->bvh = bvh_build(arena, colliders->bounds, colliders->list.count);
}

Course course_build(Arena *arena, const Level *level) {
  int count = level->objects.count;
  Course course = {.level = level,
                   .flat = level->view == VIEW_TOP,
                   .object_spaces = ARENA_NEW(arena, int, count),
                   .object_parts = ARENA_NEW(arena, int, count),
                   .signals = ARENA_NEW(arena, bool, level->signal_count)};
  list_spaces(arena, &course);
  for (int i = 0; i < count; i++) {
    const Object *object = &level->objects.items[i];
    int space = course.object_spaces[i] = space_of(&course, object);
    course.object_parts[i] = add_part(arena, &course, object, space);
    add_colliders(arena, &course, object, &course.spaces.items[space], course.object_parts[i]);
  }
  for (int i = 0; i < course.spaces.count; i++) {
    index_colliders(arena, &course.spaces.items[i].still);
    index_colliders(arena, &course.spaces.items[i].moving);
  }
  return course;
}

static void *duplicate(Arena *arena, const void *items, int count, size_t size) {
  return count ? memcpy(arena_take(arena, size * (size_t)count, _Alignof(max_align_t)), items,
                        size * (size_t)count)
               : NULL;
}

Course course_copy(Arena *arena, const Course *course) {
  Course copy = *course;
  copy.spaces.items = duplicate(arena, course->spaces.items, course->spaces.count, sizeof(Space));
  copy.parts.items = duplicate(arena, course->parts.items, course->parts.count, sizeof(Part));
  copy.signals = ARENA_NEW(arena, bool, course->level->signal_count);
  for (int i = 0; i < course->spaces.count; i++) {
    Colliders *moving = &copy.spaces.items[i].moving;
    moving->list.items = duplicate(arena, moving->list.items, moving->list.count, sizeof(Collider));
    moving->bounds = duplicate(arena, moving->bounds, moving->list.count, sizeof(Bounds));
    moving->bvh.nodes = duplicate(arena, moving->bvh.nodes, moving->bvh.node_count, sizeof(BvhNode));
  }
  return copy;
}

static Bounds swept_bounds(const Solid *solid, const Motion *motion) {
  Bounds bounds = solid_bounds(solid);
  double arm = vec3_distance(bounds_centre(bounds), motion->pivot) + vec3_length(bounds_size(bounds)) / 2;
  return bounds_grown(bounds,
                      (vec3_length(motion->velocity) + radians_of(fabs(motion->spin)) * arm) * STEP_SECONDS);
}

void course_place_movers(Course *course) {
  for (int space = 0; space < course->spaces.count; space++) {
    Colliders *moving = &course->spaces.items[space].moving;
    for (int i = 0; i < moving->list.count; i++) {
      Collider *collider = &moving->list.items[i];
      const Part *part = &course->parts.items[collider->part];
      collider->solid = solid_moved(collider->authored, &part->start);
      moving->bounds[i] = swept_bounds(&collider->solid, &part->motion);
    }
    bvh_refit(&moving->bvh, moving->bounds);
  }
}

Pose part_pose(const Part *part, double time) {
  Pose moved = motion_pose(&part->motion, time);
  return pose_compose(&moved, &part->start);
}

static double leverage(const Part *part, Vec3 point, Vec3 push) {
  return vec3_cross(vec3_sub(point, part->centre), push).y;
}

double part_mobility(const Part *part, Vec3 point, Vec3 direction) {
  return part->inverse_mass * vec3_length_squared(vec3_flat(direction)) +
         part->inverse_moment * square(leverage(part, point, direction));
}

void part_push(Part *part, Vec3 point, Vec3 impulse) {
  part->velocity = vec3_along(part->velocity, vec3_flat(impulse), part->inverse_mass);
  part->turning += part->inverse_moment * leverage(part, point, impulse);
}

Vec3 part_free_velocity(const Part *part, Vec3 point) {
  return vec3_along(part->velocity, vec3_cross(VEC3_UP, vec3_sub(point, part->centre)), part->turning);
}
