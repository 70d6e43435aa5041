#include "sim/course.h"

#include <stdlib.h>
#include <string.h>

#include "sim/skin.h"

// For a model, that of the box around it.
static double shell_volume(const Object *shell) {
  if (shell->model) {
    Vec3 half = figure_box(&shell->solids.items[0].figure).half;
    return 8 * half.x * half.y * half.z;
  }
  if (shell->kind == OBJECT_BOX) return shell->size.x * shell->size.y * shell->size.z;
  return PI * square(shell->radius) * (4 * shell->radius / 3 + vec3_distance(shell->from, shell->to));
}

// The largest first, and equal ones in the order of the file.
static int compare_spaces(const void *a, const void *b) {
  const Object *first = ((const Space *)a)->shell, *second = ((const Space *)b)->shell;
  double larger = shell_volume(second) - shell_volume(first);
  return larger != 0 ? (larger > 0) - (larger < 0) : (first > second) - (first < second);
}

static Field *changing_fields(Arena *arena, const World *world) {
  if (!world->field.changes) return nullptr;
  Field *fields = ARENA_NEW(arena, Field, 2);
  for (int i = 0; i < 2; i++) fields[i] = field_compile(arena, world->field.shape, nullptr);
  return fields;
}

static void list_spaces(Arena *arena, Course *course) {
  ARRAY_PUSH(arena, &course->spaces, (Space){.part = NO_PART, .poses = {POSE_ORIGIN, POSE_ORIGIN}});
  for (int i = 0; i < course->level->objects.count; i++) {
    const Object *o = &course->level->objects.items[i];
    if (o->world)
      ARRAY_PUSH(arena, &course->spaces,
                 (Space){o,
                         NO_PART,
                         o->solids.items[0],
                         {.axis = VEC3_UP},
                         {shell_pose(o), shell_pose(o)},
                         .fields = changing_fields(arena, o->world)});
  }
  qsort(course->spaces.items + 1, (size_t)course->spaces.count - 1, sizeof(Space), compare_spaces);
}

int course_space_during(const Course *course, Vec3 point, double into_step) {
  int space = course->spaces.count - 1;
  while (space > SPACE_OUTSIDE && !skin_holds(&course->spaces.items[space], point, into_step)) space--;
  return space;
}

// The field that ends one step starts the next, so the two take turns and only one is set afresh.
FieldSpan course_field(const Course *course, const Space *space) {
  const Field *still = &space->shell->world->field;
  FieldSpan span = {{still, still},
                    {space->poses[0], space->poses[1]},
                    space->fields || !motion_is_still(&space->motion) ? STEP_SECONDS : 0};
  for (int end = 0; space->fields && end < 2; end++) {
    int64_t step = course->steps ? course->steps - 1 + end : 0;
    field_set_time(&space->fields[step % 2], (double)step / STEPS_PER_SECOND);
    span.fields[end] = &space->fields[step % 2];
  }
  return span;
}

static bool holds(const Space *space, const Object *object) {
  if (space->shell == object) return false;
  for (int i = 0; i < object->solids.count; i++)
    if (!skin_contains(space, &object->solids.items[i])) return false;
  return true;
}

static int space_of(const Course *course, const Object *object) {
  if (object->kind == OBJECT_TARGET) return course_space_at(course, object->at);
  int space = course->spaces.count - 1;
  while (space > SPACE_OUTSIDE && !holds(&course->spaces.items[space], object)) space--;
  return space;
}

// A shell carries what is within it, apart from props, and from upright things if it tilts.
static const Object *driver_of(const Object *object, const Object *shell) {
  if (object->motion) return object;
  if (!shell || !shell->motion || object_is_prop(object) || object_is_ball(object)) return nullptr;
  return object->solids.items[0].kind == SOLID_WALL && fabs(shell->motion->axis.y) != 1 ? nullptr : shell;
}

static bool part_moves(const Part *part) { return part->driver || object_is_prop(part->object); }

static bool part_can_change(const Part *part) {
  const Object *object = part->object;
  return part_moves(part) || object_is_trigger(object) || (object->material->breaks && !object->world);
}

static Part part_as_authored(const Object *object) {
  return (Part){object,
                .on = object->on,
                .changed_at = -INFINITY,
                .start = POSE_ORIGIN,
                .end = POSE_ORIGIN,
                .motion = {.axis = VEC3_UP}};
}

static int add_part(Arena *arena, Course *course, const Object *object, int space) {
  Part part = part_as_authored(object);
  part.driver = driver_of(object, course->spaces.items[space].shell);
  part.space = space;
  if (object_is_ball(object) || !part_can_change(&part)) return NO_PART;
  ARRAY_PUSH(arena, &course->parts, part);
  course->has_movers |= part_moves(&part);
  for (int i = 1; object->world && i < course->spaces.count; i++)
    if (course->spaces.items[i].shell == object) course->spaces.items[i].part = course->parts.count - 1;
  return course->parts.count - 1;
}

static void add_colliders(Arena *arena, const Course *course, const Object *object, Space *space, int part) {
  bool moves = part != NO_PART && part_moves(&course->parts.items[part]);
  for (int i = 0; object_blocks(object) && i < object->solids.count; i++) {
    const Solid *solid = &object->solids.items[i];
    bool underfoot = course->flat && !moves && solid_bounds(solid).high.y <= TOLERANCE;
    Layer layer = object->kind == OBJECT_TARGET ? LAYER_TARGET : underfoot ? LAYER_FLOOR : LAYER_SOLID;
    Colliders *colliders = moves ? &space->moving : &space->still;
    ARRAY_PUSH(arena, &colliders->list, (Collider){*solid, solid, object, part, layer, nullptr, nullptr});
  }
}

static void add_trackwork(Arena *arena, Course *course, const Object *object) {
  const Trackwork *work = object->work;
  for (int i = 0; i < object->solids.count; i++) {
    int joint = i - work->slots.count;
    Collider collider = {
        object->solids.items[i], &object->solids.items[i], object, NO_PART, LAYER_SOLID, nullptr, nullptr};
    if (joint < 0) collider.slot = &work->slots.items[i];
    else if (joint < work->joints.count) collider.joint = &work->joints.items[joint];
    if (collider.slot || collider.joint) collider.layer = collider.slot ? LAYER_RAILWAY : LAYER_JOINT;
    ARRAY_PUSH(arena, &course->railway.still.list, collider);
  }
}

static int add_train(Arena *arena, Course *course, const Object *object) {
  int first = course->parts.count;
  ARRAY_PUSH(arena, &course->trains,
             (Train){object, ARENA_NEW(arena, Bogie, 2 * object->cars), .first_part = first});
  for (int car = 0; car < object->cars; car++) {
    ARRAY_PUSH(arena, &course->parts, part_as_authored(object));
    ARRAY_PUSH(arena, &course->railway.moving.list,
               (Collider){object->solids.items[0], object->solids.items, object, first + car, LAYER_RAILWAY,
                          nullptr, nullptr});
  }
  course->has_movers = true;
  return first;
}

static void add_object(Arena *arena, Course *course, int index) {
  const Object *object = &course->level->objects.items[index];
  if (object->work) add_trackwork(arena, course, object);
  if (object_is_railway(object)) {
    course->object_parts[index] = object->work ? NO_PART : add_train(arena, course, object);
    return;
  }
  int space = course->object_spaces[index] = space_of(course, object);
  course->object_parts[index] = add_part(arena, course, object, space);
  add_colliders(arena, course, object, &course->spaces.items[space], course->object_parts[index]);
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
  course.switches = ARENA_NEW(arena, Switch, level->signal_count);
  for (int i = 0; i < count; i++) add_object(arena, &course, i);
  index_colliders(arena, &course.railway.still);
  index_colliders(arena, &course.railway.moving);
  for (int i = 0; i < course.spaces.count; i++) {
    index_colliders(arena, &course.spaces.items[i].still);
    index_colliders(arena, &course.spaces.items[i].moving);
  }
  return course;
}

static void *duplicate(Arena *arena, const void *items, int count, size_t size) {
  return count ? memcpy(arena_take(arena, size * (size_t)count, alignof(max_align_t)), items,
                        size * (size_t)count)
               : nullptr;
}

static void duplicate_movers(Arena *arena, Colliders *moving) {
  moving->list.items = duplicate(arena, moving->list.items, moving->list.count, sizeof(Collider));
  moving->bounds = duplicate(arena, moving->bounds, moving->list.count, sizeof(Bounds));
  moving->bvh.nodes = duplicate(arena, moving->bvh.nodes, moving->bvh.node_count, sizeof(BvhNode));
}

Course course_copy(Arena *arena, const Course *course) {
  Course copy = *course;
  copy.spaces.items = duplicate(arena, course->spaces.items, course->spaces.count, sizeof(Space));
  copy.parts.items = duplicate(arena, course->parts.items, course->parts.count, sizeof(Part));
  copy.trains.items = duplicate(arena, course->trains.items, course->trains.count, sizeof(Train));
  copy.switches = duplicate(arena, course->switches, course->level->signal_count, sizeof(Switch));
  copy.signals = ARENA_NEW(arena, bool, course->level->signal_count);
  for (int i = 0; i < course->spaces.count; i++) {
    Space *space = &copy.spaces.items[i];
    if (space->fields) space->fields = changing_fields(arena, space->shell->world);
    duplicate_movers(arena, &space->moving);
  }
  for (int i = 0; i < course->trains.count; i++)
    copy.trains.items[i].bogies = duplicate(arena, course->trains.items[i].bogies,
                                            train_bogie_count(&course->trains.items[i]), sizeof(Bogie));
  duplicate_movers(arena, &copy.railway.moving);
  return copy;
}

static Bounds swept_bounds(const Solid *solid, const Motion *motion) {
  Bounds bounds = solid_bounds(solid);
  double arm = vec3_distance(bounds_centre(bounds), motion->pivot) + vec3_length(bounds_size(bounds)) / 2;
  return bounds_grown(bounds,
                      (vec3_length(motion->velocity) + radians_of(fabs(motion->spin)) * arm) * STEP_SECONDS);
}

static void place_shell(Space *space, const Part *part) {
  Pose authored = shell_pose(space->shell);
  space->skin = solid_moved(&space->shell->solids.items[0], &part->start);
  space->motion = part->motion;
  space->poses[0] = pose_compose(&part->start, &authored);
  space->poses[1] = pose_compose(&part->end, &authored);
}

bool space_skin_may_come_near(const Space *space, Vec3 point, double reach) {
  Bounds bounds = swept_bounds(&space->skin, &space->motion);
  return bounds_distance_squared(&bounds, point) <= square(reach);
}

static void place_colliders(const Course *course, Colliders *moving) {
  for (int i = 0; i < moving->list.count; i++) {
    Collider *collider = &moving->list.items[i];
    const Part *part = &course->parts.items[collider->part];
    collider->solid = solid_moved(collider->authored, &part->start);
    moving->bounds[i] = swept_bounds(&collider->solid, &part->motion);
  }
  bvh_refit(&moving->bvh, moving->bounds);
}

void course_place_cars(Course *course) { place_colliders(course, &course->railway.moving); }

void course_place_movers(Course *course) {
  course->steps++;
  for (int i = 0; i < course->spaces.count; i++) {
    Space *space = &course->spaces.items[i];
    if (space->part != NO_PART) place_shell(space, &course->parts.items[space->part]);
    place_colliders(course, &space->moving);
  }
  course_place_cars(course);
}
