#include "game/sounds.h"

// A sound is half as loud at this distance.
constexpr double HALF_LOUDNESS = 5.0;

static Gains placed(const Play *play, Vec3 at, double loudness) {
  Vec3 offset = vec3_sub(at, play->sim->player.head);
  double right = 0.8 * vec3_dot(vec3_unit_or(offset, VEC3_ZERO), vec3_side(play->sim->player.look));
  loudness /= 1 + vec3_length(offset) / HALF_LOUDNESS;
  return (Gains){(float)(loudness * sqrt((1 - right) / 2)), (float)(loudness * sqrt((1 + right) / 2))};
}

// A bridge booms and a tunnel rings on. A kind of joint scales that, and may strike a second time, so far on.
static const Timbre CLACKS[SETTING_COUNT] = {
    {95, 820, 0.45F, 0.02F}, {62, 390, 0.3F, 0.055F}, {110, 610, 0.55F, 0.08F}};
static const struct {
  float loudness, length, pitch, second_strike;
} KINDS[JOINT_KINDS] = {[JOINT_PLAIN] = {1, 1, 1, 0},           [JOINT_LONG] = {1.2F, 1.6F, 0.8F, 0},
                        [JOINT_EXPANSION] = {0.6F, 2, 1.4F, 0}, [JOINT_WELD] = {0.25F, 0.6F, 1.2F, 0},
                        [JOINT_STAGGERED] = {0.7F, 1, 1, 0.5F}, [JOINT_TURNOUT] = {1.3F, 1.2F, 0.9F, 0.2F}};

double sounds_hear(Mixer *mixer, const Play *play, const Event *event, int64_t sample) {
  if (event->kind != EVENT_CLACK && event->kind != EVENT_DERAIL) return 0;
  double speed = fabs(play->sim->course.trains.items[event->train].speed), loudness = 2;
  Timbre timbre = {48, 260, 0.8F, 0.4F};
  if (event->kind == EVENT_CLACK) {
    JointKind kind = event->joint->kind;
    timbre = CLACKS[event->joint->sound];
    timbre = (Timbre){timbre.thump * KINDS[kind].pitch, timbre.ring * KINDS[kind].pitch, timbre.noise,
                      timbre.seconds * KINDS[kind].length};
    loudness = KINDS[kind].loudness * lesser(0.3 + speed / 15, 1.2);
    if (KINDS[kind].second_strike > 0)
      mixer_strike(mixer, timbre, placed(play, event->at, loudness),
                   sample + (int64_t)(MIXER_RATE * KINDS[kind].second_strike / greater(speed, 1)));
  }
  mixer_strike(mixer, timbre, placed(play, event->at, loudness), sample);
  return event->train == play->sim->player.train ? lesser(loudness / 2, 1) : 0;
}

// Each roller takes the loudest of the trains that fall to it.
void sounds_roll(Mixer *mixer, const Play *play) {
  static const double LOUDNESS[SETTING_COUNT] = {0.05, 0.1, 0.14}, CUTOFF[SETTING_COUNT] = {1, 0.55, 1.8};
  const Course *course = &play->sim->course;
  mixer_hush_rollers(mixer);
  for (int i = 0; i < course->trains.count; i++) {
    const Train *train = &course->trains.items[i];
    Roller *roller = &mixer->rollers[i % MIXER_ROLLERS];
    double speed = lesser(fabs(train->speed), 40);
    Gains gains = placed(play, train->bogies[0].at, LOUDNESS[train->sound] * sqrt(speed / 10));
    if (gains.left + gains.right <= roller->wanted.left + roller->wanted.right) continue;
    roller->wanted = gains;
    roller->cutoff = (float)(CUTOFF[train->sound] * (120 + 14 * speed));
  }
}
