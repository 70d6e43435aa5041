#include "game/railway.h"

#include "game/palette.h"

// Levels of detail, by metres from the camera: sleepers and shadows, then bars, then nothing.
#define NEAR_TRACK 45.0
#define FAR_TRACK 260.0

#define TRUSS_SPACING 4.0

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

static void add_structure(const Stretch *stretch, Finish finish) {
  const Staging *staging = stretch->staging;
  const RailSlot *slot = stretch->slot;
  double middle = slot->length / 2, length = slot->length + 0.2;
  finish.color = slot->setting == SETTING_BRIDGE ? 0xc8553d : 0x8d8780;
  if (slot->setting == SETTING_TUNNEL && staging->vantage->kind != CAMERA_TOP)
    add_block(staging, &slot->pose, vec3(0, 4.2, middle), vec3(5.4, 0.6, length), finish);
  for (int side = -1; side <= 1; side += 2) {
    if (slot->setting == SETTING_TUNNEL)
      add_block(staging, &slot->pose, vec3(2.4 * side, 1.8, middle), vec3(0.6, 4.4, length), finish);
    for (int chord = 0; slot->setting == SETTING_BRIDGE && chord < 2; chord++)
      add_block(staging, &slot->pose, vec3(1.7 * side, 1.3 * chord - 0.3, middle), vec3(0.2, 0.2, length),
                finish);
    for (double z = NAN;
         slot->setting == SETTING_BRIDGE && next_place(stretch, TRUSS_SPACING / 2, 2 * NEAR_TRACK, &z);)
      add_block(staging, &slot->pose, vec3(1.7 * side, 0.35, z), vec3(0.14, 1.3, 0.14), finish);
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
  if (slot->setting != SETTING_NORMAL) add_structure(&stretch, finish);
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

// An open car: the deck that balls bounce off, with trim, lamps and a coupler.
static void add_car(const Staging *staging, const Part *part, bool leads) {
  const Box *body = &part->object->solids.items[0].box;
  Pose car = play_pose_of(staging->play, part);
  if (vec3_distance(car.at, staging->play->head) > FAR_TRACK) return;
  Color color = part->object->color == COLOR_UNSET ? PALETTE_BALL : part->object->color;
  add_block(staging, &car, body->pose.at, vec3_scale(body->half, 2), (Finish){color, .gloss = 0.6F});
  Solid deck = solid_moved(&part->object->solids.items[0], &car);
  scenery_add_occluder(staging, &deck);
  add_block(staging, &car, vec3(0, CAR_DECK, 0), vec3(2 * body->half.x - 0.3, 0.02, 2 * body->half.z - 0.3),
            (Finish){.color = PALETTE_METAL});
  for (int side = -1; side <= 1; side += 2) {
    Vec3 corner = vec3(side * body->half.x, CAR_DECK, body->half.z),
         lamp = pose_apply(&car, vec3(side * 0.5, 0.7, body->half.z));
    add_rod(staging, pose_apply(&car, corner), pose_apply(&car, vec3(corner.x, corner.y, -corner.z)), 0.06,
            (Finish){PALETTE_INK, .gloss = 1});
    add_bogie(staging, &car, side * BOGIE_SPACING / 2);
    if (leads) add_rod(staging, lamp, lamp, 0.13, (Finish){0xffe2a8, .glow = 1.2F});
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
