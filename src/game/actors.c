#include "game/actors.h"

#include "game/palette.h"

constexpr int RING_PIECES = 20;
constexpr int MOST_RINGED_PARTS = 200;
constexpr int MOST_DOTS = 300;
constexpr int MOST_SHADING_BALLS = 200;

static void add(const Staging *staging, Item item) {
  ARRAY_PUSH(staging->arena, &staging->scene->moving, item);
}

// The top camera is under any roof, so what flies higher is brought down to be seen. It looks no different.
static Vec3 in_view(const Staging *staging, Vec3 at, double radius) {
  if (staging->vantage->kind == CAMERA_TOP)
    at.y = lesser(at.y, staging->vantage->camera.pose.at.y - 1.1 * radius);
  return at;
}

static void add_ball(const Staging *staging, Vec3 at, double radius, Finish finish) {
  add(staging, round_item(at, at, radius, finish));
}

static void add_halo(const Staging *staging, Vec3 at, double radius, Color color, double strength) {
  ARRAY_PUSH(staging->arena, &staging->scene->glows,
             round_item(at, at, radius, (Finish){color, .glow = (float)strength}));
}

static void add_ring(const Staging *staging, Pose pose, double radius, double tube, Finish finish) {
  if (staging->play->sim->course.parts.count > MOST_RINGED_PARTS) return;
  Vec3 last = pose_apply(&pose, vec3(radius, 0, 0));
  for (int i = 1; i <= RING_PIECES; i++) {
    SinCos angle = maths_sin_cos(360.0 * i / RING_PIECES);
    Vec3 next = pose_apply(&pose, vec3(radius * angle.cos, 0, radius * angle.sin));
    add(staging, round_item(last, next, tube, finish));
    last = next;
  }
}

static Finish lamp_of(const Part *part) {
  Color off = part->object->color == COLOR_UNSET ? PALETTE_WAITING : part->object->color;
  return (Finish){part->on ? PALETTE_LIT : off, .glow = part->on ? 0.9F : 0.55F, .gloss = 0.6F};
}

// A bright core within a ring that shows its true size. In 3D two rings tumble about it.
static void add_target(const Staging *staging, const Part *part, Vec3 at) {
  const Object *target = part->object;
  double time = staging->play->ambience, pulse = maths_sin_cos(200 * time).sin, r = target->radius;
  Finish lamp = lamp_of(part);
  add_ball(staging, at, r * (part->on ? 0.7 : 0.56 + 0.04 * pulse), lamp);
  add_halo(staging, at, 2.6 * r, lamp.color, part->on ? 0.6 : 0.4 + 0.1 * pulse);
  bool flat = staging->vantage->kind == CAMERA_TOP || staging->play->sim->course.flat;
  for (int i = 0; i < (flat ? 1 : 2); i++)
    add_ring(
        staging,
        (Pose){at, flat ? ROTATION_NONE : rotation_from_degrees(vec3(i ? 115 : 65, (i ? -50 : 70) * time, 0))},
        0.95 * r, 0.05 * r + 0.006, lamp);
}

static void add_lever(const Staging *staging, const Part *part, Vec3 at) {
  const Wall *post = &part->object->solids.items[0].wall;
  double thrown = clamp((staging->play->time - part->changed_at) * 8, 0, 1),
         lean = (part->on ? 1 : -1) * (2 * thrown - 1);
  Vec3 root = vec3_along(at, VEC3_UP, post->height), knob = vec3_add(root, vec3(0.28 * lean, 0.35, 0));
  add(staging, round_item(root, knob, 0.035, (Finish){PALETTE_WALL, .gloss = 1}));
  add_ball(staging, knob, 0.12, lamp_of(part));
  add_halo(staging, knob, 0.4, lamp_of(part).color, 0.4);
}

static void add_part(const Staging *staging, const Part *part) {
  const Play *play = staging->play;
  const Object *object = part->object;
  Pose pose = play_pose_of(play, part);
  Vec3 at = pose_apply(&pose, object->at);
  if (object->kind == OBJECT_TARGET) {
    add_target(staging, part, in_view(staging, at, object->radius));
    return;
  }
  if (!part->driver && object_bounds(object).low.y >= staging->vantage->ceiling) return;
  scenery_add_object(staging, &staging->scene->moving, object, &pose, FACES_ALL,
                     0.6 * clamp(1 - 5 * (play->time - part->changed_at), 0, 1));
  for (int i = 0; i < object->solids.count; i++) {
    Solid solid = solid_moved(&object->solids.items[i], &pose);
    scenery_add_occluder(staging, &solid);
  }
  if (object->kind == OBJECT_LEVER) add_lever(staging, part, at);
  if (object->kind == OBJECT_PLATE)
    add_ring(staging, (Pose){vec3_along(at, VEC3_UP, 0.02), ROTATION_NONE}, object->radius, 0.035,
             lamp_of(part));
  if (object_is_hinged(object))
    add(staging, round_item(object->at, vec3_along(object->at, VEC3_UP, object->height),
                            0.4 * object->thickness, (Finish){PALETTE_METAL, .gloss = 1}));
}

static void add_balls(const Staging *staging) {
  const Balls *balls = &staging->play->sim->balls;
  for (int i = 0; i < balls->count; i++) {
    const Ball *ball = &balls->items[i];
    if (ball->state == BALL_GONE || ball->space != staging->vantage->space) continue;
    Vec3 at = in_view(staging, ball_position(ball, staging->play->time), ball->radius);
    float glow = ball->object ? (float)greater(ball->object->glow, ball->object->material->glow) : 0.5F;
    add_ball(staging, at, ball->radius,
             (Finish){ball_color(ball), glow + (ball->is_drone ? 0.3F : 0), .gloss = 0.8F});
    if (balls->own <= MOST_SHADING_BALLS || i >= balls->own)
      scenery_add_occluder(staging, &(Solid){SOLID_SPHERE, .sphere = {at, ball->radius}});
    if (ball->is_drone) add_halo(staging, at, 2 * ball->radius, ball_color(ball), 0.6);
  }
}

void actors_add_level(const Staging *staging) {
  const Play *play = staging->play;
  for (int i = 0; i < play->sim->course.parts.count; i++) {
    const Part *part = &play->sim->course.parts.items[i];
    if (part->space == staging->vantage->space && !part->gone && part->object->kind != OBJECT_TRAIN)
      add_part(staging, part);
  }
  add_balls(staging);
  effects_draw(&play->effects, play->sim, staging->vantage->space, play->time, staging->arena,
               &staging->scene->glows);
}

// The dots creep forward, which shows the way that the shot will go.
void actors_add_path(const Staging *staging, const Preview *preview) {
  bool from_above = staging->vantage->kind == CAMERA_TOP;
  double scale = from_above ? greater(staging->vantage->camera.half_height / 7, 1) : 1, spacing = 0.3 * scale;
  double next = (from_above ? 0 : 1.2) + spacing * fmod(staging->play->ambience + 1, 1);
  Finish dot = {preview->lights_target ? PALETTE_LIT : PALETTE_BEAM, .glow = 0.7F, .shadowless = true};
  for (int i = 1, dots = 0; i < preview->path.count; i++) {
    Segment leg = segment_between(preview->path.items[i - 1].at, preview->path.items[i].at);
    double length = vec3_length(leg.vector);
    for (; next < length && dots < MOST_DOTS; dots++) {
      if (preview->path.items[i - 1].space == staging->vantage->space)
        add_ball(staging, segment_at(leg, next / length),
                 (from_above ? 0.034 : 0.018) * scale * (preview->lights_target ? 1.7 : 1), dot);
      next += spacing;
    }
    next -= length;
  }
  for (int i = 0; i < preview->bounces.count; i++)
    add_halo(staging, preview->bounces.items[i].at, 2.2 * staging->play->sim->settings.shot.radius, dot.color,
             0.7);
}

// Three rails that close in on the muzzle, with the next ball glowing between them.
static void add_launcher(const Staging *staging, double radius) {
  Barrel barrel = staging->play->barrel;
  Pose pose = {barrel.muzzle, rotation_facing(barrel.direction)};
  Finish metal = {PALETTE_METAL, .gloss = 1, .shadowless = true},
         light = {PALETTE_BEAM, .glow = 0.9F, .shadowless = true},
         rail = {PALETTE_INK, .gloss = 1, .shadowless = true};
  Vec3 breech = pose_apply(&pose, vec3(0, 0, 3.6 * radius));
  for (int i = 0; i < 3; i++) {
    SinCos angle = maths_sin_cos(90 + 120.0 * i);
    Vec3 out = vec3(angle.cos * radius, angle.sin * radius, 0);
    add(staging, round_item(pose_apply(&pose, vec3_scale(out, 0.55)),
                            vec3_add(breech, rotation_apply(&pose.rotation, out)), 0.16 * radius, rail));
  }
  add_ball(staging, pose_apply(&pose, vec3(0, 0, 1.6 * radius)), 0.55 * radius, light);
  add(staging, round_item(breech, pose_apply(&pose, vec3(0, 0, 0.4)), radius, metal));
}

void actors_add_player(const Staging *staging) {
  const Play *play = staging->play;
  if (staging->vantage->kind == CAMERA_FIRST_PERSON) {
    add_launcher(staging, play->sim->course.flat ? 0.07 : 0.016);
    return;
  }
  Vec3 feet = vec3_along(play->head, VEC3_UP, PLAYER_RADIUS - EYE_HEIGHT),
       crown = play->sim->course.flat ? feet : play->head;
  if (play->is_ghost) {
    ARRAY_PUSH(staging->arena, &staging->scene->glows,
               round_item(feet, crown, 1.5 * PLAYER_RADIUS, (Finish){PALETTE_BEAM, .glow = 1.2F}));
  } else {
    const Item body = round_item(feet, crown, 0.85 * PLAYER_RADIUS, (Finish){PALETTE_INK, .gloss = 1});
    add(staging, body);
    scenery_add_occluder(staging, &(Solid){SOLID_CAPSULE, .capsule = body.round});
  }
  add_launcher(staging, 0.075);
}
