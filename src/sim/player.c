#include "sim/player.h"

#include "geom/closest.h"

// The body's spheres overlap, and the lowest clears a step of 0.3 m.
constexpr int BODY_SPHERES = 4;
constexpr int MOST_PUSHES = 4;
constexpr double BODY_LENGTH = 1.0;
constexpr double FOOT_RADIUS = 0.2;

// A step at this speed is shorter than the body's radius, so the player cannot pass through a thin wall.
constexpr double FASTEST_PLAYER = 30.0;

constexpr double GROUND_CONTROL = 14.0; // how fast the velocity follows the keys, a second
constexpr double AIR_CONTROL = 4.0;
constexpr double STEEPEST_GROUND = 0.55; // the least Y of its normal
constexpr double GROUND_SNAP = 0.15;
constexpr double CLIMB_SPEED = 5.0;
constexpr double FALL_LIMIT = 25.0; // below everything
constexpr double PUSHING_MASS = 8.0;
constexpr double SKIN_MARGIN = 1e-3;

Player player_at_start(const Course *course) {
  const Viewpoint *start = course->level->player;
  return (Player){.head = start->at,
                  .last_head = start->at,
                  .look = viewpoint_forward(start),
                  .space = course_space_at(course, start->at),
                  .train = NO_TRAIN};
}

double player_distance(const Player *player, Vec3 point) {
  return vec3_distance(closest_on_segment(player_body(player->head).capsule.spine, point), point);
}

static bool player_flies(const Course *course) { return course->level->player->fly && !course->flat; }

static void steer(Player *player, const Course *course, const Settings *settings, const Input *input) {
  bool flies = player_flies(course), falls = !flies && !course->flat;
  Vec3 wish = flies ? input->move : vec3_flat(input->move);
  wish = vec3_scale(wish, settings->player.speed / greater(vec3_length(wish), 1));
  double rising = player->velocity.y - settings->player.gravity * STEP_SECONDS;
  if (player->grounded && input->jump) rising = sqrt(2 * settings->player.gravity * settings->player.jump);
  player->velocity = vec3_mix(player->velocity, wish,
                              (falls && !player->grounded ? AIR_CONTROL : GROUND_CONTROL) * STEP_SECONDS);
  if (falls) player->velocity.y = rising;
  double speed = vec3_length(player->velocity);
  if (speed > FASTEST_PLAYER) player->velocity = vec3_scale(player->velocity, FASTEST_PLAYER / speed);
  if (speed < 1e-4) player->velocity = VEC3_ZERO;
}

// As a mass that walks into it, a little faster than the player does.
static void shove(Part *prop, Vec3 point, Vec3 velocity, Vec3 normal) {
  double closing =
      vec3_dot(vec3_sub(part_free_velocity(prop, point), vec3_along(velocity, normal, -1)), normal);
  if (closing > 0)
    part_push(prop, point,
              vec3_scale(normal, -closing / (1 / PUSHING_MASS + part_mobility(prop, point, normal))));
}

static void stop_against(Player *player, Vec3 normal) {
  if (vec3_dot(player->velocity, normal) < 0) player->velocity = vec3_across(player->velocity, normal);
}

static void push_out(Player *player, Course *course, double below_head) {
  for (int i = 0; i < MOST_PUSHES; i++) {
    Vec3 centre = vec3_along(player->head, VEC3_UP, -below_head);
    Nearest nearest = query_nearest(course, player->space, centre, PLAYER_RADIUS);
    if (nearest.near.gap > PLAYER_RADIUS - TOLERANCE) return;
    Vec3 normal = course->flat ? vec3_unit_or(vec3_flat(nearest.near.normal), VEC3_ZERO) : nearest.near.normal;
    Part *part = course_part_of(course, nearest.collider);
    if (part && part_is_free(part) && vec3_dot(player->velocity, normal) < 0)
      shove(part, vec3_along(centre, normal, -nearest.near.gap), player->velocity, normal);
    player->head =
        vec3_along(player->head, normal, lesser(PLAYER_RADIUS - nearest.near.gap, PLAYER_RADIUS / 2));
    stop_against(player, normal);
  }
}

// The skin is solid where the body would come out inside something.
static void cross_skin(Player *player, const Course *course) {
  int beyond = course_space_at(course, player->head);
  if (beyond == player->space) return;
  if (query_has_room(course, beyond, player->head, PLAYER_RADIUS / 2) &&
      query_has_room(course, beyond, vec3_along(player->head, VEC3_UP, -BODY_LENGTH), TOLERANCE)) {
    player->space = beyond;
    return;
  }
  // The move goes on along the skin, if that keeps to this side of it.
  const Space *shell = &course->spaces.items[int_max(beyond, player->space)];
  Vec3 normal = motion_proximity(&shell->skin, &shell->motion, player->last_head, STEP_SECONDS).normal;
  Vec3 slid = vec3_add(player->last_head, vec3_across(vec3_sub(player->head, player->last_head), normal));
  slid = vec3_along(slid, normal,
                    shell->skin.kind != SOLID_FIGURE && beyond < player->space ? -SKIN_MARGIN : SKIN_MARGIN);
  player->head = course_space_at(course, slid) == player->space ? slid : player->last_head;
  player->velocity = vec3_across(player->velocity, normal);
}

// Holds the body above the ground, and carries it along with that.
static void stand(Player *player, Course *course) {
  const double leg = EYE_HEIGHT - BODY_LENGTH - FOOT_RADIUS;
  Line down = {vec3_along(player->head, VEC3_UP, -BODY_LENGTH), vec3(0, -1, 0)};
  Hit ground = query_cast_within(course, player->space, down, FOOT_RADIUS, LAYER_BLOCKING,
                                 leg + (player->grounded ? GROUND_SNAP : TOLERANCE));
  player->grounded =
      player->velocity.y <= 0 && ground.kind != HIT_NOTHING && ground.touch.normal.y >= STEEPEST_GROUND;
  if (!player->grounded) return;
  // It makes up at once for whatever it has fallen in this step, but climbs only so fast.
  double most_rise =
      CLIMB_SPEED * STEP_SECONDS + player->last_head.y - lesser(player->head.y, player->last_head.y);
  player->head.y += lesser(leg - ground.touch.time, most_rise);
  player->velocity.y = 0;
  const Part *platform = course_part_of(course, ground.collider);
  const Motion *motion = platform ? &platform->motion : ground.space ? &ground.space->motion : nullptr;
  if (motion)
    player->head = vec3_along(player->head, vec3_flat(motion_velocity_at(motion, player->head, STEP_SECONDS)),
                              STEP_SECONDS);
}

void player_step(Player *player, Course *course, const Settings *settings, const Input *input) {
  bool flies = player_flies(course);
  steer(player, course, settings, input);
  player->last_head = player->head;
  if (flies && vec3_is_zero(player->velocity)) return;
  player->head = vec3_along(player->head, player->velocity, STEP_SECONDS);
  for (int i = 0; i < (flies ? 1 : BODY_SPHERES); i++)
    push_out(player, course, BODY_LENGTH * i / (BODY_SPHERES - 1));
  if (course->flat)
    push_out(player, course, EYE_HEIGHT - PLAYER_RADIUS - 0.05); // a table's low walls count too
  if (!flies && !course->flat) stand(player, course);
  cross_skin(player, course);
  if (!flies && player->head.y < course->level->bounds.low.y - FALL_LIMIT) *player = player_at_start(course);
}
