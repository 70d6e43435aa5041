// Writes out each `use` of a group as the objects that it stands for.
#include "level/level.h"

constexpr int GROUPS_DEEPEST = 16;
constexpr int MOST_CORNERS = 2000000;

typedef struct {
  Reader *reader;
  const Level *level;
  ARRAY(Object) objects;
  int entry, placements, corners;
  bool stopped; // at a limit
} Expansion;

static void scale_solid(Arena *arena, Object *object, double scale) {
  double *lengths[] = {&object->radius, &object->thickness, &object->checker, &object->mottle};
  Vec3 *vectors[] = {&object->from, &object->to, &object->size};
  for (int i = 0; i < COUNT_OF(lengths); i++) *lengths[i] *= scale;
  for (int i = 0; i < COUNT_OF(vectors); i++) *vectors[i] = vec3_scale(*vectors[i], scale);
  // A model's `size` is a factor, which multiplies its `height` already.
  if (object->kind != OBJECT_MODEL) object->height *= scale;
  Vec3 *points = ARENA_NEW(arena, Vec3, object->points.count);
  for (int i = 0; i < object->points.count; i++) points[i] = vec3_scale(object->points.items[i], scale);
  object->points.items = points;
}

static Vec3 placed_point(const Placement *placement, Vec3 point) {
  return pose_apply(&placement->pose, vec3_scale(point, placement->scale));
}

static Movement *placed_motion(Arena *arena, const Placement *placement, const Movement *motion) {
  Movement *placed = ARENA_NEW(arena, Movement, 1);
  *placed = *motion;
  placed->slide = rotation_apply(&placement->pose.rotation, vec3_scale(motion->slide, placement->scale));
  placed->axis = rotation_apply(&placement->pose.rotation, motion->axis);
  placed->pivot = placed_point(placement, motion->pivot);
  return placed;
}

static void place(Reader *reader, const Placement *placement, Object *object) {
  const Name group = placement->use->name;
  object->placement = placement;
  object->at = placed_point(placement, object->at);
  object->rotation = rotation_compose(&placement->pose.rotation, &object->rotation);
  object->angle += placement->angle;
  object->velocity = rotation_apply(&placement->pose.rotation, object->velocity);
  if (object->color == COLOR_UNSET && !object->material_name.text) object->color = placement->color;
  if (object->kind == OBJECT_TRAIN) object->to = placed_point(placement, object->to);
  if (object->motion) object->motion = placed_motion(reader->arena, placement, object->motion);
  if (placement->scale != 1) scale_solid(reader->arena, object, placement->scale);

  if (placement->scale != 1 && (!object_is_plain_solid(object) || object->inside.text))
    READER_ERROR(
        reader, group.mark, "only plain solids can be scaled, and `%.60s` has %s on line %d", group.text,
        object->inside.text ? "a shell"
                            : arena_format(reader->arena, "a %s", OBJECT_TABLE.kinds[object->kind].name),
        object->mark.line);
  else if (object_is_prop(object) && object->at.y != 0)
    READER_ERROR(reader, group.mark, "`%.60s` has a prop, so it must stand on the floor; write `at` as [x, z]",
                 group.text);
  else object_build(reader, object);
  Bounds bounds = bounds_join(object_bounds(object), bounds_around(object->at, 0));
  if (farthest_in(bounds) > 2 * FARTHEST)
    READER_ERROR(reader, group.mark, "this puts `%.60s` beyond the limit of %g m", group.text, 2 * FARTHEST);
}

static void add_object(Expansion *expansion, const Object *object, const Placement *placement, int depth);

static void add_copies(Expansion *expansion, const Object *use, const Placement *outer, int depth) {
  const Placement around = outer ? *outer : (Placement){.pose = POSE_ORIGIN, .scale = 1, .color = COLOR_UNSET};
  const Group *group = FIND_NAMED(expansion->reader, expansion->level->groups, use->name, "group");
  for (int copy = 0; group && copy < use->repeats && !expansion->stopped; copy++) {
    Placement *placement = ARENA_NEW(expansion->reader->arena, Placement, 1);
    const Vec3 at = vec3_along(use->at, rotation_apply(&use->rotation, use->every), copy);
    *placement = (Placement){
        .outer = outer,
        .pose = {placed_point(&around, at), rotation_compose(&around.pose.rotation, &use->rotation)},
        .angle = around.angle + use->angle,
        .scale = around.scale * use->scale,
        .color = use->color == COLOR_UNSET ? around.color : use->color,
        .use = use,
        .number = ++expansion->placements};
    for (int i = 0; i < group->objects.count; i++)
      add_object(expansion, &group->objects.items[i], placement, depth + 1);
  }
}

static bool is_within_limits(Expansion *expansion, const Object *object, int depth) {
  Reader *reader = expansion->reader;
  const Mark mark = expansion->level->listed.items[expansion->entry].mark;
  expansion->corners += object->points.count;
  if (depth > GROUPS_DEEPEST)
    return READER_ERROR(reader, mark, "a group uses itself, or groups are nested too deep; the limit is %d",
                        GROUPS_DEEPEST);
  if (int_max(expansion->objects.count, expansion->placements) >= MOST_OBJECTS)
    return READER_ERROR(
        reader, mark, "with every group written out there are too many objects; the limit is %d", MOST_OBJECTS);
  return expansion->corners <= MOST_CORNERS ||
         READER_ERROR(reader, mark, "with every group written out there are too many points; the limit is %d",
                      MOST_CORNERS);
}

static void add_object(Expansion *expansion, const Object *object, const Placement *placement, int depth) {
  if (expansion->stopped || !object->mark.source) return; // with no mark, it had an error
  expansion->stopped = !is_within_limits(expansion, object, depth);
  if (object->kind == OBJECT_USE) {
    add_copies(expansion, object, placement, depth);
    return;
  }
  Object placed = *object;
  const int failures = expansion->reader->failures;
  if (placement) place(expansion->reader, placement, &placed);
  if (failures == expansion->reader->failures)
    ARRAY_PUSH(expansion->reader->arena, &expansion->objects, placed);
}

void level_write_out_groups(Reader *reader, Level *level) {
  bool has_uses = false;
  for (int i = 0; i < level->listed.count; i++) has_uses |= level->listed.items[i].kind == OBJECT_USE;
  level->objects = level->listed;
  if (!has_uses) return;
  // Room that is never written costs no memory, and growing would copy every object again and again.
  Expansion expansion = {reader, level,
                         .objects = {ARENA_NEW(reader->arena, Object, MOST_OBJECTS), 0, MOST_OBJECTS}};
  for (; expansion.entry < level->listed.count; expansion.entry++)
    add_object(&expansion, &level->listed.items[expansion.entry], nullptr, 0);
  level->objects = (Objects){expansion.objects.items, expansion.objects.count};
}
