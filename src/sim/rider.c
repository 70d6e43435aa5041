#include "sim/rider.h"

constexpr double BOARDING_REACH = 2.5;
constexpr double STEP_DOWN = 1.8; // how far to the right of the seat

// The head, in the leading car's frame.
#define SEAT vec3(0, CAR_DECK + 1.25, 0.6)

void rider_step(Player *player, const Course *course) {
  const Part *cab = course_cab(course, player->train);
  player->last_head = pose_apply(&cab->start, SEAT);
  player->head = pose_apply(&cab->end, SEAT);
  player->velocity = cab->motion.velocity;
  player->space = course_space_at(course, player->head);
  player->grounded = false;
}

static void step_down(Player *player, const Course *course) {
  Vec3 beside = vec3_along(player->head, course_cab(course, player->train)->end.rotation.x, -STEP_DOWN);
  if (query_has_room(course, player->space, beside, PLAYER_RADIUS)) player->head = player->last_head = beside;
  player->train = NO_TRAIN;
}

static int train_within_reach(const Course *course, Vec3 point) {
  const Colliders *cars = &course->railway.moving;
  for (int i = 0; i < cars->list.count; i++) {
    if (solid_proximity(&cars->list.items[i].solid, point).gap > BOARDING_REACH) continue;
    int train = 0;
    while (course->trains.items[train].object != cars->list.items[i].object) train++;
    return train;
  }
  return NO_TRAIN;
}

void rider_board_or_leave(Player *player, const Course *course) {
  if (player->train != NO_TRAIN) {
    step_down(player, course);
    return;
  }
  player->train = train_within_reach(course, player->head);
  if (player->train != NO_TRAIN) rider_step(player, course);
}

Vec3 rider_first_look(const Player *player, const Course *course) {
  const Viewpoint *start = course->level->player;
  Vec3 ahead = course_cab(course, player->train)->end.rotation.z;
  return start->fly ? ahead : vec3_unit_or(vec3_sub(start->look_at, player->head), ahead);
}
