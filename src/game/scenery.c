#include "game/scenery.h"

#include "base/hash.h"
#include "game/palette.h"

// A mesh is cut into items of this many clusters, so that all the workers can bin it.
constexpr int CLUSTERS_PER_ITEM = 32;
constexpr int MOST_SPACES = LEVEL_MOST_SHELLS + 1;

// Contact shade costs for each solid that casts it, and a crowd of them would only be dark.
constexpr int MOST_OCCLUDERS = 400;

constexpr double FARTHEST_CONTACT_SHADE = 0.9;

// From above, only a rounded edge can catch the light.
constexpr double TABLE_BEVEL = 0.11;

// A shell that has colours of its own shows only a hint of the soap film.
constexpr float PAINTED_SHEEN = 0.3F;

static Clusters mesh_of(Arena *arena, const Solid *solids, int count, double bevel) {
  Mesh *mesh = ARENA_NEW(arena, Mesh, 1);
  for (int i = 0; i < count; i++) mesh_add_solid(arena, mesh, &solids[i], bevel);
  return clusters_build(arena, mesh, 0, mesh->faces.count);
}

Scenery scenery_build(const Level *level, uint64_t name) {
  Scenery scenery = {.name = name};
  scenery.meshes = ARENA_NEW(&scenery.arena, Clusters, level->objects.count);
  scenery.cube = mesh_of(&scenery.arena, &(Solid){SOLID_BOX, .box = {POSE_ORIGIN, vec3_all(0.5)}}, 1, 0);
  scenery.stills = ARENA_NEW(&scenery.arena, Stills, MOST_SPACES);
  for (int i = 0; i < level->objects.count; i++) {
    const Object *object = &level->objects.items[i];
    if (!object_is_railway(object))
      scenery.meshes[i] = mesh_of(&scenery.arena, object->solids.items, object->solids.count,
                                  level->view == VIEW_TOP ? TABLE_BEVEL : 0);
  }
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
  return (Finish){color_of_object(object, usual_color(object)),
                  (float)(greater(object->glow, material->glow) + flash),
                  (float)(object->world ? 0.5 : material->gloss),
                  (float)object->checker,
                  .sheen = object->world ? 1 : 0,
                  .mottle = (float)object->mottle};
}

static uint8_t portal_of(const Staging *staging, const Object *object) {
  for (int i = 0; i < staging->gateways.count; i++)
    if (staging->play->sim->course.spaces.items[staging->gateways.spaces[i]].shell == object)
      return (uint8_t)(i + 1);
  return 0;
}

static void add_mesh(Arena *arena, Items *items, Item item, Clusters mesh) {
  for (int first = 0; first < mesh.count; first += CLUSTERS_PER_ITEM) {
    item.mesh = (Clusters){mesh.items + first, int_min(mesh.count - first, CLUSTERS_PER_ITEM)};
    ARRAY_PUSH(arena, items, item);
  }
}

static void add_model(Arena *arena, Items *items, Item item, const Model *model, const Figure *figure,
                      Faces faces) {
  item.pose = figure->pose;
  floats_of(figure->scale, item.scale);
  item.two_sided = !model->body.faces_out;
  item.finish.sheen *= model->mesh.is_painted ? PAINTED_SHEEN : 1;
  if (faces != FACES_NOT_OF_SKIN) add_mesh(arena, items, item, model->skin);
  item.two_sided = true;
  item.finish.sheen = 0;
  item.portal = 0;
  if (faces != FACES_OF_SKIN) add_mesh(arena, items, item, model->rest);
}

void scenery_add_object(const Staging *staging, Items *items, const Object *object, const Pose *pose,
                        Faces faces, double flash) {
  Clusters mesh = staging->scenery->meshes[object - staging->play->sim->level->objects.items];
  Item item = {.pose = *pose,
               .scale = {1, 1, 1},
               .finish = finish_of(object, flash),
               .portal = portal_of(staging, object)};
  Solid solid = solid_moved(&object->solids.items[0], pose);
  if (object->model) add_model(staging->arena, items, item, object->model, &solid.figure, faces);
  if (object->model || faces == FACES_NOT_OF_SKIN) return;
  add_mesh(staging->arena, items, item, mesh);
  if (solid.kind != SOLID_SPHERE && solid.kind != SOLID_CAPSULE) return;
  item.round = solid.kind == SOLID_CAPSULE ? solid.capsule
                                           : (Capsule){{solid.sphere.centre, VEC3_ZERO}, solid.sphere.radius};
  ARRAY_PUSH(staging->arena, items, item);
}

static Box box_along(Segment spine, double height) {
  Vec3 middle = vec3_along(segment_at(spine, 0.5), VEC3_UP, height / 2);
  return (Box){{middle, rotation_facing(vec3_unit_or(spine.vector, vec3(0, 0, -1)))},
               vec3(0, height / 2, vec3_length(spine.vector) / 2)};
}

// The shade reaches about as far as the solid stands high. A floor or a roof would cost a pass over the whole
// picture, and add little.
static void add_occluder(Arena *arena, Occluders *occluders, const Solid *solid) {
  Occluder occluder;
  switch (solid->kind) {
  case SOLID_SPHERE:
    occluder = (Occluder){box_along((Segment){solid->sphere.centre, VEC3_ZERO}, 0), solid->sphere.radius, 0};
    break;
  case SOLID_CAPSULE:
    occluder = (Occluder){box_along(solid->capsule.spine, 0), solid->capsule.radius, 0};
    break;
  case SOLID_WALL:
    occluder = (Occluder){box_along(solid->wall.base, solid->wall.height), solid->wall.radius, 0};
    break;
  case SOLID_BOX: occluder = (Occluder){solid->box, 0, 0}; break;
  default: return;
  }
  occluder.reach = lesser(0.8 * bounds_size(solid_bounds(solid)).y, FARTHEST_CONTACT_SHADE);
  bool is_floor = lesser(occluder.box.half.x, occluder.box.half.z) > greater(4 * occluder.box.half.y, 2);
  if (!is_floor && occluder.reach > 0.02 && occluders->count < MOST_OCCLUDERS)
    ARRAY_PUSH(arena, occluders, occluder);
}

void scenery_add_occluder(const Staging *staging, const Solid *solid) {
  add_occluder(staging->arena, &staging->scene->moving_occluders, solid);
}

static void list_still(const Staging *staging, Stills *stills) {
  const Course *course = &staging->play->sim->course;
  const Space *space = &course->spaces.items[staging->vantage->space];
  Staging lasting = *staging;
  lasting.arena = &stills->arena;
  arena_reset(&stills->arena);
  stills->items = (Items){};
  stills->occluders = (Occluders){};
  if (space->shell && space->part == NO_PART)
    scenery_add_object(&lasting, &stills->items, space->shell, &POSE_ORIGIN, FACES_NOT_OF_SKIN, 0);
  for (int i = 0; i < course->level->objects.count; i++) {
    const Object *object = &course->level->objects.items[i];
    if (course->object_spaces[i] != staging->vantage->space || course->object_parts[i] != NO_PART ||
        object_is_ball(object) || object_is_railway(object) ||
        object_bounds(object).low.y >= staging->vantage->ceiling)
      continue;
    scenery_add_object(&lasting, &stills->items, object, &POSE_ORIGIN, FACES_ALL, 0);
    for (int j = 0; j < object->solids.count; j++)
      add_occluder(&stills->arena, &stills->occluders, &object->solids.items[j]);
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
  staging->scene->still_occluders = stills->occluders;
}
