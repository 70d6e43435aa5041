#include "game/scenery.h"

#include "base/hash.h"
#include "game/palette.h"

// A mesh is cut into items of this many faces, so that all the workers can bin it.
enum { FACES_PER_ITEM = 2048, MOST_SPACES = LEVEL_MOST_SHELLS + 1 };

Scenery scenery_build(const Level *level, uint64_t name) {
  Scenery scenery = {.name = name};
  scenery.meshes = ARENA_NEW(&scenery.arena, Mesh, level->objects.count);
  mesh_add_solid(&scenery.arena, &scenery.cube, &(Solid){SOLID_BOX, .box = {POSE_ORIGIN, vec3_all(0.5)}});
  scenery.stills = ARENA_NEW(&scenery.arena, Stills, MOST_SPACES);
  for (int i = 0; i < level->objects.count; i++)
    for (int j = 0; !object_is_railway(&level->objects.items[i]) && j < level->objects.items[i].solids.count;
         j++)
      mesh_add_solid(&scenery.arena, &scenery.meshes[i], &level->objects.items[i].solids.items[j]);
  return scenery;
}

void scenery_free(Scenery *scenery) {
  for (int i = 0; scenery->stills && i < MOST_SPACES; i++) arena_free(&scenery->stills[i].arena);
  arena_free(&scenery->arena);
}

static Color usual_color(const Object *object) {
  if (object_is_prop(object)) return object_is_hinged(object) ? PALETTE_HINGED : PALETTE_PROP;
  if (object->kind == OBJECT_PLATE) return PALETTE_METAL;
  if (object->model) return COLOR_WHITE;
  return object->world                 ? object->world->weather.sky
         : object->kind == OBJECT_WALL ? PALETTE_WALL
                                       : PALETTE_SOLID;
}

static Finish finish_of(const Object *object, double flash) {
  const Material *material = object->material;
  Color color = object->color != COLOR_UNSET     ? object->color
                : material->color != COLOR_UNSET ? material->color
                                                 : usual_color(object);
  return (Finish){color, (float)(greater(object->glow, material->glow) + flash),
                  (float)(object->world ? 0.5 : material->gloss), (float)object->checker, false};
}

static uint8_t portal_of(const Staging *staging, const Object *object) {
  for (int i = 0; i < staging->gateways.count; i++)
    if (staging->play->sim->course.spaces.items[staging->gateways.spaces[i]].shell == object)
      return (uint8_t)(i + 1);
  return 0;
}

static void add_faces(Arena *arena, Items *items, Item item, const Mesh *mesh, int first, int end) {
  for (; first < end; first += FACES_PER_ITEM) {
    Mesh *share = ARENA_NEW(arena, Mesh, 1);
    *share = *mesh;
    share->faces.items += first;
    share->faces.count = int_min(end - first, FACES_PER_ITEM);
    item.mesh = share;
    ARRAY_PUSH(arena, items, item);
  }
}

static void add_model(Arena *arena, Items *items, Item item, const Model *model, const Figure *figure,
                      Faces faces) {
  item.pose = figure->pose;
  floats_of(figure->scale, item.scale);
  item.two_sided = !model->body.faces_out;
  if (faces != FACES_NOT_OF_SKIN) add_faces(arena, items, item, &model->mesh, 0, model->body.faces);
  item.two_sided = true;
  item.is_skin = false;
  item.portal = 0;
  if (faces != FACES_OF_SKIN)
    add_faces(arena, items, item, &model->mesh, model->body.faces, model->mesh.faces.count);
}

void scenery_add_object(const Staging *staging, Items *items, const Object *object, const Pose *pose,
                        Faces faces, double flash) {
  const Mesh *mesh = &staging->scenery->meshes[object - staging->play->sim->level->objects.items];
  Item item = {.pose = *pose,
               .scale = {1, 1, 1},
               .finish = finish_of(object, flash),
               .is_skin = object->world != NULL,
               .portal = portal_of(staging, object)};
  Solid solid = solid_moved(&object->solids.items[0], pose);
  if (object->model) add_model(staging->arena, items, item, object->model, &solid.figure, faces);
  if (object->model || faces == FACES_NOT_OF_SKIN) return;
  add_faces(staging->arena, items, item, mesh, 0, mesh->faces.count);
  if (mesh->faces.count) return;
  item.round = solid.kind == SOLID_CAPSULE ? solid.capsule
                                           : (Capsule){{solid.sphere.centre, VEC3_ZERO}, solid.sphere.radius};
  ARRAY_PUSH(staging->arena, items, item);
}

static void list_still(const Staging *staging, Stills *stills) {
  const Course *course = &staging->play->sim->course;
  const Space *space = &course->spaces.items[staging->vantage->space];
  Staging lasting = *staging;
  lasting.arena = &stills->arena;
  arena_reset(&stills->arena);
  stills->items = (Items){0};
  if (space->shell && space->part == NO_PART)
    scenery_add_object(&lasting, &stills->items, space->shell, &POSE_ORIGIN, FACES_NOT_OF_SKIN, 0);
  for (int i = 0; i < course->level->objects.count; i++) {
    const Object *object = &course->level->objects.items[i];
    if (course->object_spaces[i] == staging->vantage->space && course->object_parts[i] == NO_PART &&
        !object_is_ball(object) && !object_is_railway(object) &&
        object_bounds(object).low.y < staging->vantage->ceiling)
      scenery_add_object(&lasting, &stills->items, object, &POSE_ORIGIN, FACES_ALL, 0);
  }
}

// Which shells are portals makes no difference to the shadows, so it is no part of the scene's name.
void scenery_add_still(const Staging *staging) {
  Stills *stills = &staging->scenery->stills[staging->vantage->space];
  uint64_t name =
      hash_add_number(hash_add(hash_add(0, staging->scenery->name), (uint64_t)staging->vantage->space),
                      staging->vantage->ceiling);
  staging->scene->name = name;
  for (int i = 0; i < staging->gateways.count; i++)
    name = hash_add(name, (uint64_t)staging->gateways.spaces[i]);
  if (name != stills->name) list_still(staging, stills);
  stills->name = name;
  staging->scene->still = stills->items;
}
