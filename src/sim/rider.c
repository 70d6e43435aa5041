#include "sim/rider.h"

constexpr double BOARDING_REACH = 2.5;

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

void rider_board_or_leave(Player *player, const Course *course) {
  if (player->train != NO_TRAIN) {
    Vec3 beside = vec3_along(player->head, course_cab(course, player->train)->end.rotation.x, -1.8);
    if (query_has_room(course, player->space, beside, PLAYER_RADIUS)) player->head = player->last_head = beside;
    player->train = NO_TRAIN;
    return;
  }
  const Colliders *cars = &course->railway.moving;
  for (int i = 0; i < cars->list.count; i++) {
    if (solid_proximity(&cars->list.items[i].solid, player->head).gap > BOARDING_REACH) continue;
    for (player->train = 0; course->trains.items[player->train].object != cars->list.items[i].object;)
      player->train++;
    rider_step(player, course);
    return;
  }
}

Vec3 rider_first_look(const Player *player, const Course *course) {
  const Viewpoint *start = course->level->player;
  Vec3 ahead = course_cab(course, player->train)->end.rotation.z;
  return start->fly ? ahead : vec3_unit_or(vec3_sub(start->look_at, player->head), ahead);
}
