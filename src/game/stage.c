#include "game/stage.h"

#include "base/hash.h"
#include "game/actors.h"
#include "game/railway.h"

// Shadows cover a sphere no larger than this, or they would be too coarse.
constexpr double LARGEST_STAGE = 48.0;
constexpr double STAGE_JUMP = 16.0;

// What has taken a space's shell from where it was authored to where this frame shows it.
static Pose shift_of(const Play *play, const Space *space) {
  return space->part == NO_PART ? POSE_ORIGIN : play_pose_of(play, &play->sim->course.parts.items[space->part]);
}

static Pose shown_shell_pose(const Play *play, const Space *space) {
  Pose shift = shift_of(play, space), authored = shell_pose(space->shell);
  return pose_compose(&shift, &authored);
}

const Field *stage_field(Scenery *scenery, const Play *play, int space, Pose *pose) {
  const Space *own = &play->sim->course.spaces.items[space];
  *pose = POSE_ORIGIN;
  if (!own->shell) return nullptr;
  *pose = shown_shell_pose(play, own);
  const Field *field = &own->shell->world->field;
  Field *copy = &scenery->stills[space].field;
  if (!field->changes) return field;
  if (!copy->shape) *copy = field_compile(&scenery->arena, field->shape, nullptr);
  field_set_time(copy, play->time);
  return copy;
}

// A camera within a solid would see nothing, so it is given a cave that opens onto the nearest surface.
static Interior interior_of(const Staging *staging, bool holds_camera) {
  Interior interior = {.changes =
                           space_is_lively(&staging->play->sim->course.spaces.items[staging->vantage->space])};
  interior.field = stage_field(staging->scenery, staging->play, staging->vantage->space, &interior.pose);
  if (!interior.field) return interior;
  Vec3 eye = pose_undo(&interior.pose, staging->vantage->camera.pose.at);
  double depth = holds_camera ? -field_distance(interior.field, eye) : -1;
  interior.tape =
      depth > 0 ? field_carved(staging->arena, interior.field, eye, 1.5 * depth + 0.3) : interior.field->tape;
  return interior;
}

static Daylight daylight_of(Arena *arena, const Weather *weather, const Pose *pose) {
  Daylight day = {weather->sky,
                  weather->hills,
                  rotation_apply(&pose->rotation, weather->sun),
                  pose->rotation.y,
                  weather->ambient,
                  weather->range,
                  .fog = weather->fog,
                  .clouds = weather->clouds,
                  .stars = weather->stars};
  for (int i = 0; i < weather->lights.count; i++) {
    Light light = weather->lights.items[i];
    ARRAY_PUSH(arena, &day.lamps, (Lamp){pose_apply(pose, light.at), light.color, light.strength, light.reach});
  }
  return day;
}

static Sphere shadowed_sphere(const Play *play, const Space *space) {
  const Level *level = play->sim->level;
  Bounds bounds = space->shell ? object_bounds(space->shell) : level->bounds;
  Pose shift = shift_of(play, space);
  double radius = vec3_length(bounds_size(bounds)) / 2 * (space->shell ? 1.3 : 1) + 0.5;
  if (radius <= LARGEST_STAGE) return (Sphere){pose_apply(&shift, bounds_centre(bounds)), radius};
  // In a larger place they follow the player, in jumps, as each means drawing them afresh.
  Vec3 near;
  for (int i = 0; i < 3; i++) near.axis[i] = STAGE_JUMP * round(play->head.axis[i] / STAGE_JUMP);
  return (Sphere){near, LARGEST_STAGE};
}

static Scene *build(Staging staging, bool holds_camera, const Preview *preview) {
  const Play *play = staging.play;
  const Space *space = &play->sim->course.spaces.items[staging.vantage->space];
  Scene *scene = staging.scene = ARENA_NEW(staging.arena, Scene, 1);
  *scene = (Scene){.camera = staging.vantage->camera,
                   .time = play->ambience,
                   .interior = interior_of(&staging, holds_camera && staging.vantage->kind != CAMERA_TOP),
                   .stage = shadowed_sphere(play, space),
                   .place = staging.vantage->space};
  scene->daylight =
      daylight_of(staging.arena, space->shell ? &space->shell->world->weather : &play->sim->level->weather,
                  &scene->interior.pose);
  scenery_add_still(&staging);
  for (int i = 0; i < 3; i++) scene->name = hash_add_number(scene->name, scene->stage.centre.axis[i]);
  if (scene->interior.changes) scene->name = hash_add_number(scene->name, play->time);
  Pose shift = shift_of(play, space);
  if (space->shell) scenery_add_object(&staging, &scene->skin, space->shell, &shift, FACES_OF_SKIN, 0);
  if (space->part != NO_PART)
    scenery_add_object(&staging, &scene->moving, space->shell, &shift, FACES_NOT_OF_SKIN, 0);
  actors_add_level(&staging);
  railway_add(&staging);
  if (preview) actors_add_path(&staging, preview);
  if (preview && holds_camera) actors_add_player(&staging);
  return scene;
}

static int space_around(const Course *course, int space) {
  return course->object_spaces[course->spaces.items[space].shell - course->level->objects.items];
}

static double distance_to(const Course *course, int space, Vec3 point) {
  Bounds bounds = solid_bounds(&course->spaces.items[space].skin);
  return bounds_distance_squared(&bounds, point);
}

// The shell around the camera and those in its space, if they have openings: the nearest few.
static Gateways find_gateways(const Course *course, const Vantage *vantage) {
  Gateways gateways = {.count = 0};
  Vec3 eye = vantage->camera.pose.at;
  for (int space = 1; space < course->spaces.count; space++) {
    if (!course->spaces.items[space].shell->openings.count ||
        (space != vantage->space && space_around(course, space) != vantage->space))
      continue;
    int farthest = 0;
    for (int i = 1; i < gateways.count; i++)
      if (distance_to(course, gateways.spaces[i], eye) > distance_to(course, gateways.spaces[farthest], eye))
        farthest = i;
    if (gateways.count < SCENE_MOST_PORTALS) gateways.spaces[gateways.count++] = space;
    else if (distance_to(course, space, eye) < distance_to(course, gateways.spaces[farthest], eye))
      gateways.spaces[farthest] = space;
  }
  return gateways;
}

static Portal portal_through(Staging staging, int gateway, const Preview *preview) {
  const Course *course = &staging.play->sim->course;
  const Space *space = &course->spaces.items[gateway];
  Pose pose = shown_shell_pose(staging.play, space);
  Vantage beyond = *staging.vantage;
  beyond.space = gateway == beyond.space ? space_around(course, gateway) : gateway;
  staging.vantage = &beyond;
  staging.gateways.count = 0;
  Portal portal = {.beyond = build(staging, false, preview)};
  for (int i = 0; i < space->shell->openings.count; i++) {
    Opening opening = space->shell->openings.items[i];
    ARRAY_PUSH(staging.arena, &portal.openings, (Sphere){pose_apply(&pose, opening.at), opening.radius});
  }
  return portal;
}

const Scene *stage_scene(Arena *frame, Scenery *scenery, const Play *play, const Vantage *vantage,
                         const Preview *preview) {
  Staging staging = {frame, nullptr, scenery, play, vantage, find_gateways(&play->sim->course, vantage)};
  Scene *scene = build(staging, true, preview);
  for (int i = 0; i < staging.gateways.count; i++) {
    Portal portal = portal_through(staging, staging.gateways.spaces[i], preview);
    ARRAY_PUSH(frame, &scene->portals, portal);
  }
  return scene;
}
