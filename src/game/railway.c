#include "game/railway.h"

#include "game/palette.h"

// Levels of detail, by metres from the camera: sleepers and shadows, then bars, then nothing.
constexpr double NEAR_TRACK = 45.0;
constexpr double FAR_TRACK = 260.0;

constexpr double TRUSS_SPACING = 4.0;
constexpr double RIB_SPACING = 4.0;

// A vault is half of a regular polygon, on upright walls.
constexpr double VAULT_RADIUS = 2.4;
constexpr double VAULT_SPRING = 2.0;
constexpr int VAULT_SIDES = 7;

constexpr int BRICK = 0xc8705a;
constexpr int STONE = 0xf3ead8;
constexpr int TIMBER = 0xb07f52;
constexpr int BRASS = 0xf0bd4f;
constexpr int LAMPLIGHT = 0xffe2a8;

static void add_block(const Staging *staging, const Pose *pose, Vec3 centre, Vec3 size, Finish finish) {
  Item item = {staging->scenery->cube, .pose = {pose_apply(pose, centre), pose->rotation}, .finish = finish};
  floats_of(size, item.scale);
  ARRAY_PUSH(staging->arena, &staging->scene->moving, item);
}

static void add_rod(const Staging *staging, Vec3 from, Vec3 to, double radius, Finish finish) {
  ARRAY_PUSH(staging->arena, &staging->scene->moving, round_item(from, to, radius, finish));
}

// A slot, as seen from the camera.
typedef struct {
  const Staging *staging;
  const RailSlot *slot;
  double eye, away; // where along the slot the camera is, and how far from it
} Stretch;

// Steps through the places along a slot that are whole multiples of a spacing along its track, and within
// reach.
static bool next_place(const Stretch *stretch, double spacing, double reach, double *z) {
  const RailSlot *slot = stretch->slot;
  *z = isnan(*z)
           ? ceil((slot->distance + greater(stretch->eye - reach, 0)) / spacing) * spacing - slot->distance
           : *z + spacing;
  return stretch->away < reach && *z < lesser(slot->length, stretch->eye + reach);
}

// Bars are a little longer than the slot, which closes the wedge on the outside of a curve.
static void add_bar(const Stretch *stretch, const Bar *bar, Finish finish) {
  const RailSlot *slot = stretch->slot;
  finish.color = bar->color;
  if (!(bar->every > 0))
    add_block(stretch->staging, &slot->pose, vec3(bar->x, bar->y, slot->length / 2),
              vec3(bar->width, bar->height, slot->length + 0.06), finish);
  for (double z = NAN; bar->every > 0 && next_place(stretch, bar->every, NEAR_TRACK, &z);)
    add_block(stretch->staging, &slot->pose, vec3(bar->x, bar->y, z),
              vec3(bar->width, bar->height, bar->length), finish);
}

static void add_piers(const Stretch *stretch, double spacing, Finish finish) {
  for (double z = NAN; next_place(stretch, spacing, FAR_TRACK, &z);) {
    Vec3 top = pose_apply(&stretch->slot->pose, vec3(0, -0.6, z));
    if (top.y > 0.3 && stretch->slot->pose.rotation.y.y > 0.5)
      add_rod(stretch->staging, vec3_flat(top), top, 0.2, finish);
  }
}

// From above, it has only its walls.
static void add_vault(const Stretch *stretch, double z, double length, double thickness, Finish finish) {
  const Staging *staging = stretch->staging;
  const Pose *pose = &stretch->slot->pose;
  for (int side = -1; side <= 1; side += 2)
    add_block(staging, pose, vec3(VAULT_RADIUS * side, VAULT_SPRING / 2 - 0.2, z),
              vec3(thickness, VAULT_SPRING + 0.4, length), finish);
  double step = PI / VAULT_SIDES, width = (2 * VAULT_RADIUS + thickness) * sin(step / 2);
  for (int i = 0; staging->vantage->kind != CAMERA_TOP && i < VAULT_SIDES; i++) {
    Vec3 out = vec3(cos((i + 0.5) * step), sin((i + 0.5) * step), 0);
    Rotation tilt = {out, vec3(-out.y, out.x, 0), vec3(0, 0, 1)};
    Pose stone = {pose_apply(pose, vec3(0, VAULT_SPRING, z)), rotation_compose(&pose->rotation, &tilt)};
    add_block(staging, &stone, vec3(VAULT_RADIUS * cos(step / 2), 0, 0), vec3(thickness, width, length),
              finish);
  }
}

// A slot that is long enough to be a whole tunnel has a rib at each mouth.
static void add_tunnel(const Stretch *stretch, Finish finish) {
  double length = stretch->slot->length;
  finish.color = BRICK;
  add_vault(stretch, length / 2, length + 0.2, 0.4, finish);
  finish.color = STONE;
  if (length >= RIB_SPACING) {
    int bays = (int)lesser(round(length / RIB_SPACING), 16);
    for (int i = 0; i <= bays; i++) add_vault(stretch, length * i / bays, 0.5, i % bays ? 0.6 : 0.9, finish);
  }
}

static void add_bridge(const Stretch *stretch, Finish finish) {
  const Staging *staging = stretch->staging;
  const Pose *pose = &stretch->slot->pose;
  double length = stretch->slot->length, half_bay = TRUSS_SPACING / 4;
  finish.color = BRICK;
  for (int side = -1; side <= 1; side += 2) {
    for (int chord = 0; chord < 2; chord++)
      add_block(staging, pose, vec3(1.7 * side, 1.3 * chord - 0.2, length / 2), vec3(0.2, 0.2, length + 0.2),
                finish);
    for (double z = NAN; next_place(stretch, 2 * half_bay, 2 * NEAR_TRACK, &z);)
      for (int way = -1; way <= 1; way += 2)
        add_rod(staging, pose_apply(pose, vec3(1.7 * side, -0.2, z)),
                pose_apply(pose, vec3(1.7 * side, 1.1, clamp(z + way * half_bay, 0, length))), 0.06,
                (Finish){STONE, .shadowless = finish.shadowless});
  }
}

// Track is drawn finest near this point.
static Vec3 centre_of_detail(const Staging *staging) {
  return staging->vantage->kind == CAMERA_TOP ? staging->play->head : staging->vantage->camera.pose.at;
}

static void add_slot(const Staging *staging, const TrackStyle *style, const RailSlot *slot) {
  Vec3 local = pose_undo(&slot->pose, centre_of_detail(staging));
  Stretch stretch = {staging, slot, local.z, vec3_distance(local, vec3(0, 0, clamp(local.z, 0, slot->length)))};
  Finish finish = {PALETTE_WALL, .shadowless = stretch.away > NEAR_TRACK};
  for (int i = 0; i < style->section.count; i++) add_bar(&stretch, &style->section.items[i], finish);
  if (style->piers > 0 || slot->setting == SETTING_BRIDGE)
    add_piers(&stretch, style->piers > 0 ? style->piers : 2 * TRUSS_SPACING, finish);
  if (slot->setting == SETTING_TUNNEL) add_tunnel(&stretch, finish);
  if (slot->setting == SETTING_BRIDGE) add_bridge(&stretch, finish);
  // The route that a switch has set glows.
  if (slot->signal >= 0 && course_slot_is_active(&staging->play->sim->course, slot))
    add_block(staging, &slot->pose, vec3(0, 0.01, slot->length / 2), vec3(0.3, 0.04, slot->length),
              (Finish){PALETTE_LIT, .glow = 0.8F, .shadowless = true});
}

static double add_collider(void *context, int item) {
  const Staging *staging = context;
  const Collider *collider = &staging->play->sim->course.railway.still.list.items[item];
  const Box *box = &collider->solid.box;
  if (collider->slot) add_slot(staging, collider->object->work->style, collider->slot);
  else if (!collider->joint)
    add_block(staging, &box->pose, VEC3_ZERO, vec3_scale(box->half, 2),
              (Finish){PALETTE_HAZARD, .checker = 0.4F});
  return FAR_TRACK;
}

static void add_bogie(const Staging *staging, const Pose *car, double z) {
  const Finish iron = {PALETTE_METAL, .gloss = 0.7F};
  add_block(staging, car, vec3(0, 0.28, z), vec3(1.2, 0.16, 1.7), iron);
  for (int wheel = 0; wheel < 4; wheel++) {
    Vec3 hub =
        pose_apply(car, vec3(wheel & 1 ? 0.68 : -0.68, 0.22, z + (wheel & 2 ? AXLE_OFFSET : -AXLE_OFFSET)));
    add_rod(staging, hub, hub, 0.22, iron);
  }
}

// Planks, with a pale band round the body and a brass rail across each end.
static void add_trim(const Staging *staging, const Pose *car, Vec3 half) {
  constexpr int PLANKS = 5;
  double pitch = (2 * half.x - 0.3) / PLANKS;
  for (int i = 0; i < PLANKS; i++)
    add_block(staging, car, vec3((i - (PLANKS - 1) / 2.0) * pitch, CAR_DECK, 0),
              vec3(pitch - 0.02, 0.02, 2 * half.z - 0.3), (Finish){TIMBER, .shadowless = true});
  add_block(staging, car, vec3(0, CAR_DECK - 0.18, 0), vec3(2 * half.x + 0.04, 0.1, 2 * half.z + 0.04),
            (Finish){STONE, .shadowless = true});
  for (int end = -1; end <= 1; end += 2) {
    Vec3 path[4];
    for (int i = 0; i < 4; i++)
      path[i] = pose_apply(
          car, vec3((i < 2 ? -1 : 1) * (half.x - 0.08), CAR_DECK + (i % 3 ? 0.25 : 0), end * (half.z - 0.08)));
    for (int i = 0; i < 3; i++) add_rod(staging, path[i], path[i + 1], 0.03, (Finish){BRASS, .gloss = 1});
  }
}

// An open car: the deck that balls bounce off, with trim, lamps and a coupler.
static void add_car(const Staging *staging, const Part *part, bool leads) {
  const Box *body = &part->object->solids.items[0].box;
  Pose car = play_pose_of(staging->play, part);
  if (vec3_distance(car.at, staging->play->head) > FAR_TRACK) return;
  Color color = part->object->color == COLOR_UNSET ? PALETTE_BALL : part->object->color;
  add_block(staging, &car, body->pose.at, vec3_scale(body->half, 2), (Finish){color, .gloss = 0.6F});
  Solid deck = solid_moved(&part->object->solids.items[0], &car);
  scenery_add_occluder(staging, &deck);
  add_trim(staging, &car, body->half);
  for (int side = -1; side <= 1; side += 2) {
    Vec3 lamp = pose_apply(&car, vec3(side * 0.5, 0.7, body->half.z));
    add_bogie(staging, &car, side * BOGIE_SPACING / 2);
    if (leads) add_rod(staging, lamp, lamp, 0.13, (Finish){LAMPLIGHT, .glow = 1.2F});
  }
  if (!leads)
    add_block(staging, &car, vec3(0, 0.45, CAR_PITCH / 2), vec3(0.2, 0.14, 0.9),
              (Finish){.color = PALETTE_METAL});
}

void railway_add(const Staging *staging) {
  const Course *course = &staging->play->sim->course;
  Staging copy = *staging;
  bvh_visit_near(&course->railway.still.bvh, centre_of_detail(staging), FAR_TRACK, add_collider, &copy);
  for (const Train *train = course->trains.items; train && train < course->trains.items + course->trains.count;
       train++)
    for (int car = 0; car < train->object->cars; car++)
      add_car(staging, &course->parts.items[train->first_part + car], car == 0);
}
