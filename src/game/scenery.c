#include "game/scenery.h"

#include "base/hash.h"
#include "game/palette.h"

// Shadows cover a sphere no larger than this, or they would be too coarse.
#define LARGEST_STAGE 48.0

static Field *compile_skin(Arena *arena, const Object *shell) {
  Shape shape = {
      .color = COLOR_UNSET, .size = shell->size, .radius = shell->radius, .from = shell->from, .to = shell->to};
  shape.kind = shell->kind == OBJECT_BOX      ? SHAPE_BOX
               : shell->kind == OBJECT_SPHERE ? SHAPE_SPHERE
                                              : SHAPE_CAPSULE;
  Field *skin = ARENA_NEW(arena, Field, 1);
  *skin = field_compile(arena, &shape);
  return skin;
}

Scenery scenery_build(const Level *level, uint64_t name) {
  Scenery scenery = {.name = name};
  scenery.meshes = ARENA_NEW(&scenery.arena, Mesh, level->objects.count);
  for (int i = 0; i < level->objects.count; i++)
    for (int j = 0; j < level->objects.items[i].solids.count; j++)
      mesh_add_solid(&scenery.arena, &scenery.meshes[i], &level->objects.items[i].solids.items[j]);
  return scenery;
}

void scenery_free(Scenery *scenery) {
  arena_free(&scenery->arena);
  arena_free(&scenery->still_arena);
}

static Color usual_color(const Object *object) {
  if (object_is_prop(object)) return object_is_hinged(object) ? PALETTE_HINGED : PALETTE_PROP;
  if (object->kind == OBJECT_PLATE) return PALETTE_METAL;
  return object->world                 ? object->world->weather.sky
         : object->kind == OBJECT_WALL ? PALETTE_WALL
                                       : PALETTE_SOLID;
}

Finish object_finish_of(const Object *object) {
  const Material *material = object->material;
  Color color = object->color != COLOR_UNSET     ? object->color
                : material->color != COLOR_UNSET ? material->color
                                                 : usual_color(object);
  return (Finish){color, (float)greater(object->glow, material->glow),
                  (float)(object->world ? 1 : material->gloss), (float)object->checker, false};
}

Item scenery_item(const Scenery *scenery, const Level *level, const Object *object, const Pose *pose) {
  const Mesh *mesh = &scenery->meshes[object - level->objects.items];
  if (mesh->faces.count) return (Item){mesh, .pose = *pose, .finish = object_finish_of(object)};
  Solid solid = solid_moved(&object->solids.items[0], pose);
  Capsule round = solid.kind == SOLID_CAPSULE
                      ? solid.capsule
                      : (Capsule){{solid.sphere.centre, VEC3_ZERO}, solid.sphere.radius};
  return (Item){.round = round, .finish = object_finish_of(object)};
}

static void list_still(Scenery *scenery, const Course *course, const Vantage *vantage) {
  const Level *level = course->level;
  const Object *shell = course->spaces.items[vantage->space].shell;
  arena_reset(&scenery->still_arena);
  scenery->still = (Items){0};
  scenery->skin = shell ? compile_skin(&scenery->still_arena, shell) : NULL;
  for (int i = 0; i < level->objects.count; i++) {
    const Object *object = &level->objects.items[i];
    if (course->object_spaces[i] != vantage->space || course->object_parts[i] != NO_PART ||
        object_is_ball(object))
      continue;
    if (object_bounds(object).low.y < vantage->ceiling)
      ARRAY_PUSH(&scenery->still_arena, &scenery->still, scenery_item(scenery, level, object, &POSE_ORIGIN));
  }
}

static Sphere stage_of(const Level *level, const Space *space) {
  Bounds bounds = space->shell ? solid_bounds(space_skin(space)) : level->bounds;
  double radius = vec3_length(bounds_size(bounds)) / 2 * (space->shell ? 1.3 : 1) + 0.5;
  if (radius <= LARGEST_STAGE) return (Sphere){bounds_centre(bounds), radius};
  return (Sphere){space->shell ? space->pose.at : level->player->at, LARGEST_STAGE * 2 / 3};
}

Scene scenery_scene(Scenery *scenery, const Course *course, const Vantage *vantage) {
  const Space *space = &course->spaces.items[vantage->space];
  uint64_t name =
      hash_add_number(hash_add(hash_add(0, scenery->name), (uint64_t)vantage->space), vantage->ceiling);
  if (name != scenery->still_name) list_still(scenery, course, vantage);
  scenery->still_name = name;
  const Weather *weather = space->shell ? &space->shell->world->weather : &course->level->weather;
  return (Scene){.camera = vantage->camera,
                 .daylight = {weather->sky, rotation_apply(&space->pose.rotation, weather->sun),
                              space->pose.rotation.y, weather->ambient, weather->range},
                 .interior = {space->shell ? &space->shell->world->field : NULL, scenery->skin, space->pose},
                 .still = scenery->still,
                 .stage = stage_of(course->level, space),
                 .name = name};
}
