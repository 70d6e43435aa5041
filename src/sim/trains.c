#include "sim/trains.h"

#include "geom/closest.h"

// In metres a second squared.
constexpr double ACCELERATION = 3.0;
constexpr double BRAKING = 7.0;
constexpr double SKIDDING = 9.0;
constexpr double GRAVITY = 9.81;

// The tip of one train stops this far from the spine of another.
constexpr double TRAIN_CLEARANCE = 0.9;

// A switch is held until the last bogie is this far past it, which is more than the gap to the next bogie.
constexpr double SWITCH_HOLD = BOGIE_SPACING + 0.3;

// How far off the player can throw a switch, aboard and on foot.
constexpr double SWITCH_REACH_ABOARD = 80;
constexpr double SWITCH_REACH_ON_FOOT = 15;

// A bogie that is this much too far from the one before it has taken another route.
constexpr double COUPLING_SLACK = 1.0;

// In seconds. A joint that comes sooner after the last does not start the bogie's dip again.
constexpr double BETWEEN_JOLTS = 0.2;

// A derailed bogie stops falling this far below everything.
constexpr double DEEPEST_FALL = 30;

static bool has_lost_track(const Bogie *bogie) { return bogie->blind >= LONGEST_BLIND_RUN - TOLERANCE; }

static double gap_before(int bogie) { return bogie % 2 ? BOGIE_SPACING : CAR_PITCH - BOGIE_SPACING; }
static int moves_in(double metres) { return (int)ceil(fabs(metres) / LONGEST_BOGIE_MOVE); }

static void hold_switch(Course *course, const Train *train, const Bogie *bogie) {
  if (!bogie->slot || bogie->slot->signal < 0 || bogie->blind > 0) return;
  course->switches[bogie->slot->signal].held_by = (int)(train - course->trains.items) + 1;
  course->switches[bogie->slot->signal].held_at = train->odometer;
}

void train_place(Course *course, Train *train) {
  const Object *object = train->object;
  Vec3 heading = vec3_unit_or(vec3_sub(object->to, object->at), vec3(0, 0, 1)), up = rotation_facing(heading).y;
  Bogie bogie = {object->at, heading, up, up, .jolted_at = -INFINITY};
  *train = (Train){object, train->bogies, train->first_part, .speed = object->speed,
                   .derailed = !bogie_find_rail(course, &bogie)};
  for (int i = 0; i < train_bogie_count(train); i++) {
    for (int move = 0; i > 0 && move < moves_in(gap_before(i)); move++)
      bogie_move(course, &bogie, -gap_before(i) / moves_in(gap_before(i)));
    bogie.lean = bogie.up;
    train->bogies[i] = bogie;
    train->derailed |= has_lost_track(&bogie);
    hold_switch(course, train, &bogie);
  }
  if (train->derailed) train->speed = 0;
  cars_follow_bogies(course, train, 0, true);
}

static void set_switches(Course *course) {
  for (int i = 0; i < course->level->signal_count; i++) {
    Switch *points = &course->switches[i];
    const Train *holder = points->held_by ? &course->trains.items[points->held_by - 1] : nullptr;
    if (holder && (holder->derailed || fabs(holder->odometer - points->held_at) > SWITCH_HOLD))
      points->held_by = 0;
    if (!points->held_by) points->thrown = course->signals[i] != points->by_hand;
  }
}

static double slowed(double speed, double deceleration) {
  return speed - clamp(speed, -deceleration * STEP_SECONDS, deceleration * STEP_SECONDS);
}

static void accelerate(Train *train, Driving driving) {
  double top = greater(train->object->top_speed, fabs(train->speed)), slope = 0, lift = -INFINITY;
  train->speed = clamp(train->speed + clamp(driving.throttle, -1, 1) * ACCELERATION * STEP_SECONDS, -top, top);
  for (int i = 0; train->object->coasts && i < train_bogie_count(train); i++) {
    slope += train->bogies[i].heading.y / train_bogie_count(train);
    if (train->bogies[i].slot && train->bogies[i].slot->lift > 0)
      lift = greater(lift, train->bogies[i].slot->lift);
  }
  train->speed =
      clamp(greater(train->speed - GRAVITY * slope * STEP_SECONDS, lift), -FASTEST_TRAIN, FASTEST_TRAIN);
  if (driving.brake) train->speed = slowed(train->speed, BRAKING);
}

static bool is_near_car(const Train *train, Vec3 point) {
  if (vec3_distance(train->bogies[0].at, point) > CAR_PITCH * train->object->cars + TRAIN_CLEARANCE)
    return false;
  for (int i = 0; i < train_bogie_count(train); i += 2) {
    const Bogie *front = &train->bogies[i], *rear = front + 1;
    Segment spine = segment_between(vec3_along(front->at, front->heading, CAR_OVERHANG / 2),
                                    vec3_along(rear->at, rear->heading, -CAR_OVERHANG / 2));
    if (vec3_distance(closest_on_segment(spine, point), point) < TRAIN_CLEARANCE) return true;
  }
  return false;
}

// Another train, a buffer stop or anything else at the height of its deck stops it dead. A train that it
// runs into stops too.
static bool is_blocked(Course *course, const Train *train, double metres) {
  const Bogie *leader = &train->bogies[metres > 0 ? 0 : train_bogie_count(train) - 1];
  Vec3 ahead = vec3_scale(leader->heading, metres > 0 ? 1 : -1),
       tip = vec3_along(leader->at, ahead, CAR_OVERHANG / 2 + fabs(metres));
  for (Train *other = course->trains.items; other < course->trains.items + course->trains.count; other++) {
    if (other == train || !is_near_car(other, tip)) continue;
    other->speed = 0;
    return true;
  }
  Line at_deck = {vec3_along(leader->at, leader->up, 0.7 * CAR_DECK), ahead};
  return bogie_obstacle(course, at_deck, CAR_OVERHANG + fabs(metres)).kind != HIT_NOTHING;
}

typedef struct {
  const Course *course;
  const Listener *listener;
  Train *train;
  int bogie;
  double start, seconds; // of this move
} Passage;

static void tell(const Passage *passage, Event event) {
  event.ball = -1;
  event.train = (int)(passage->train - passage->course->trains.items);
  if (passage->listener->hear) passage->listener->hear(passage->listener->context, &event);
}

static void pass_joint(void *context, const Joint *joint, Feeler feeler, double share) {
  const Passage *passage = context;
  double time = passage->start + share * passage->seconds;
  if (feeler == FEELER_MIDDLE && passage->bogie > 0) return;
  if (feeler == FEELER_MIDDLE) passage->train->sound = joint->sound;
  else if (time > passage->train->bogies[passage->bogie].jolted_at + BETWEEN_JOLTS)
    passage->train->bogies[passage->bogie].jolted_at = time;
  tell(passage,
       (Event){feeler == FEELER_MIDDLE ? EVENT_JOINT : EVENT_CLACK, time, .at = joint->centre, .joint = joint});
}

static void roll(Course *course, Passage passage) {
  Train *train = passage.train;
  int moves = moves_in(train->speed * STEP_SECONDS);
  double metres = train->speed * STEP_SECONDS / int_max(moves, 1);
  passage.seconds = STEP_SECONDS / int_max(moves, 1);
  for (int move = 0; move < moves && !train->derailed; move++) {
    if (is_blocked(course, train, metres)) {
      train->speed = 0;
      return;
    }
    train->odometer += metres;
    for (passage.bogie = 0; passage.bogie < train_bogie_count(train); passage.bogie++) {
      Bogie *bogie = &train->bogies[passage.bogie], before = *bogie;
      bogie_move(course, bogie, metres);
      bogie_feel_joints(course, &before, bogie, pass_joint, &passage);
      hold_switch(course, train, bogie);
      bool is_torn = passage.bogie > 0 &&
                     vec3_distance(bogie->at, bogie[-1].at) > gap_before(passage.bogie) + COUPLING_SLACK;
      train->derailed |= is_torn || has_lost_track(bogie);
    }
    passage.start += passage.seconds;
  }
  train->derailed_at = passage.start;
  if (train->derailed) tell(&passage, (Event){EVENT_DERAIL, passage.start, .at = train->bogies[0].at});
}

// Neighbouring ends of cars swerve together, and each car's two ends opposite ways.
static void skid(const Course *course, Train *train, int index, double now) {
  Bogie *bogie = &train->bogies[index];
  Vec3 side = vec3_scale(vec3_side(bogie->heading), (index + 1) / 2 % 2 ? 1 : -1);
  Vec3 way = vec3_along(vec3_flat(bogie->heading), side, now < train->derailed_at + 0.5 ? 0.15 : 0);
  Line ahead = {vec3_along(bogie->at, VEC3_UP, CAR_DECK), vec3_scale(way, train->speed < 0 ? -1 : 1)};
  if (bogie_obstacle(course, ahead, CAR_OVERHANG + fabs(train->speed) * STEP_SECONDS).kind != HIT_NOTHING)
    train->speed = 0;
  bogie->at = vec3_along(bogie->at, way, train->speed * STEP_SECONDS);
}

static void tip_over(Bogie *bogie, int car) {
  Vec3 tipped = vec3_along(VEC3_UP, vec3_side(bogie->heading), car % 2 ? -0.4 : 0.4);
  bogie->lean = vec3_unit_or(vec3_mix(bogie->lean, tipped, 0.03), VEC3_UP);
}

static void drop(const Course *course, Bogie *bogie) {
  bool can_fall = bogie->at.y > course->level->bounds.low.y - DEEPEST_FALL;
  bogie->falling = can_fall ? bogie->falling + GRAVITY * STEP_SECONDS : 0;
  Hit ground =
      bogie_obstacle(course, bogie_ray(bogie->at, VEC3_UP), BOGIE_RAY_HEIGHT + bogie->falling * STEP_SECONDS);
  bogie->at.y += BOGIE_RAY_HEIGHT - ground.touch.time;
  if (ground.kind != HIT_NOTHING) bogie->falling = 0;
}

// The cars skid on, zigzag, tip over, and drop onto whatever is below.
static void tumble(const Course *course, Train *train, double now) {
  train->speed = slowed(train->speed, SKIDDING);
  for (int i = 0; i < train_bogie_count(train); i++) {
    skid(course, train, i, now);
    tip_over(&train->bogies[i], i / 2);
    drop(course, &train->bogies[i]);
  }
}

void trains_step(Course *course, Driving driving, double now, const Listener *listener) {
  set_switches(course);
  for (int i = 0; i < course->trains.count; i++) {
    Train *train = &course->trains.items[i];
    if (train->derailed) {
      tumble(course, train, now);
    } else if (!train->is_parked) {
      accelerate(train, i == driving.train ? driving : (Driving){.train = NO_TRAIN});
      roll(course, (Passage){course, listener, train, .start = now});
    }
    cars_follow_bogies(course, train, now + STEP_SECONDS, false);
  }
}

typedef struct {
  const Course *course;
  Vec3 point, ahead; // nothing behind counts, unless `ahead` is zero
  double nearest;
  int signal;
} Lookout;

static double spot_switch(void *context, int item) {
  Lookout *lookout = context;
  const RailSlot *slot = lookout->course->railway.still.list.items[item].slot;
  if (!slot || slot->signal < 0 || lookout->course->switches[slot->signal].held_by) return lookout->nearest;
  Vec3 offset = vec3_sub(slot->pose.at, lookout->point);
  if (vec3_dot(offset, lookout->ahead) >= 0 && vec3_length(offset) < lookout->nearest) {
    lookout->nearest = vec3_length(offset);
    lookout->signal = slot->signal;
  }
  return lookout->nearest;
}

int trains_choose_switch(const Course *course, int train, Vec3 point) {
  const Train *ridden = train == NO_TRAIN ? nullptr : &course->trains.items[train];
  Lookout lookout = {course, point,
                     ridden ? vec3_scale(ridden->bogies[0].heading, ridden->speed < 0 ? -1 : 1) : VEC3_ZERO,
                     ridden ? SWITCH_REACH_ABOARD : SWITCH_REACH_ON_FOOT, -1};
  bvh_visit_near(&course->railway.still.bvh, point, lookout.nearest, spot_switch, &lookout);
  return lookout.signal;
}
