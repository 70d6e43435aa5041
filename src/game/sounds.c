#include "game/sounds.h"

constexpr int TRAIN_ROLLERS = MIXER_ROLLERS - 1; // the last is the wind

// A sound is half as loud at this distance.
constexpr double HALF_LOUDNESS = 5.0;

// A table is heard as it is seen: from above its middle, and all of it about as near.
static Gains placed(const Play *play, Vec3 at, double loudness) {
  const Sim *sim = play->sim;
  const Vec3 size = bounds_size(sim->level->bounds),
             above = vec3_along(bounds_centre(sim->level->bounds), VEC3_UP, size.x / 4);
  const Vec3 offset = vec3_sub(at, sim->course.flat ? above : sim->player.head);
  const double right = 0.8 * vec3_dot(vec3_unit_or(offset, VEC3_ZERO),
                                      sim->course.flat ? vec3(1, 0, 0) : vec3_side(sim->player.look));
  loudness *= sim->settings.sound.volume * sim->settings.sound.effects /
              (1 + (sim->course.flat ? 0.5 : vec3_length(offset) / HALF_LOUDNESS));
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

static double hear_train(Mixer *mixer, const Play *play, const Event *event, int64_t sample) {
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

// By what a material does, so that a level's own sound right too.
static Timbre timbre_of(const Object *object) {
  if (!object) return (Timbre){170, 520, 0.25F, 0.04F}; // a world's ground
  const Material *material = object->material;
  if (material->breaks) return (Timbre){1900, 3100, 0.1F, 0.08F};
  if (material->restitution > 1) return (Timbre){196, 392, 0.03F, 0.13F};
  if (material->restitution < 0.7) return (Timbre){90, 140, 0.35F, 0.025F};
  if (object_is_ball(object)) return (Timbre){1250, 2600, 0.25F, 0.012F};
  return object_is_prop(object) ? (Timbre){210, 470, 0.3F, 0.035F} : (Timbre){330, 900, 0.3F, 0.022F};
}

// A harder bounce is louder, and a little sharper.
static void hear_bounce(Mixer *mixer, const Play *play, const Event *event, int64_t sample) {
  const double force = lesser(fabs(vec3_dot(event->in, event->normal)) / 12, 1.5);
  Timbre timbre = timbre_of(event->object);
  timbre.thump *= 0.9F + 0.15F * (float)force;
  timbre.ring *= 0.9F + 0.15F * (float)force;
  if (force > 0.03) mixer_strike(mixer, timbre, placed(play, event->at, 0.9 * force), sample);
}

// Each target is the next note of a pentatonic scale, and the last adds a chord. They are heard however far
// off.
static void hear_target(Mixer *mixer, const Play *play, const Event *event, int64_t sample) {
  static const float NOTES[] = {523.25F, 587.33F, 659.25F, 783.99F, 880},
                     CHORD[] = {523.25F, 659.25F, 783.99F, 1046.5F};
  const Score score = sim_score(play->sim);
  const Vec3 head = play->sim->player.head,
             near = play->sim->course.flat ? event->at
                                           : vec3_add(head, vec3_unit_or(vec3_sub(event->at, head), VEC3_UP));
  const float note = NOTES[score.lit % COUNT_OF(NOTES)];
  mixer_strike(mixer, (Timbre){note, 2 * note, 0, 0.3F}, placed(play, near, 0.5), sample);
  for (int i = 0; score_wins(score) && i < COUNT_OF(CHORD); i++)
    mixer_strike(mixer, (Timbre){CHORD[i], 2 * CHORD[i], 0, 0.5F}, placed(play, near, 0.3),
                 sample + (i + 2) * MIXER_RATE / 9);
}

double sounds_hear(Mixer *mixer, const Play *play, const Event *event, int64_t sample) {
  static const struct {
    Timbre timbre;
    float loudness, shake;
  } PLAIN[EVENT_KINDS] = {[EVENT_FIRE] = {{150, 440, 0.45F, 0.04F}, 0.5F, 0.3F},
                          [EVENT_LEVER] = {{120, 1400, 0.4F, 0.06F}, 1, 0},
                          [EVENT_BREAK] = {{2300, 4100, 0.7F, 0.22F}, 0.9F, 0.2F},
                          [EVENT_SWALLOW] = {{58, 87, 0.1F, 0.2F}, 1.2F, 0},
                          [EVENT_SKIN] = {{740, 1110, 0.05F, 0.12F}, 0.35F, 0},
                          [EVENT_EXPIRE] = {{600, 700, 0.8F, 0.02F}, 0.15F, 0}};
  if (event->kind == EVENT_CLACK || event->kind == EVENT_DERAIL) return hear_train(mixer, play, event, sample);
  if (event->kind == EVENT_BOUNCE && event->ball >= effects_first_ball(play->sim))
    hear_bounce(mixer, play, event, sample);
  if (event->kind == EVENT_TARGET) hear_target(mixer, play, event, sample);
  if (PLAIN[event->kind].loudness > 0)
    mixer_strike(mixer, PLAIN[event->kind].timbre, placed(play, event->at, PLAIN[event->kind].loudness),
                 sample);
  return event->kind == EVENT_TARGET ? 0.6 : PLAIN[event->kind].shake;
}

// Outside there is wind, which comes in gusts. A world has less, and hums a chord that its sky's colour
// chooses.
static void set_ambience(Mixer *mixer, const Play *play) {
  const Sim *sim = play->sim;
  const Object *shell = sim->course.spaces.items[sim->player.space].shell;
  const double time = sim_time(sim), gust = 1 + 0.4 * sin(0.7 * time) * sin(0.23 * time + 1);
  const float loudness = (float)(sim->settings.sound.volume * sim->settings.sound.ambience),
              wind = loudness * (float)gust * (shell || sim->course.flat ? 0.006F : 0.02F);
  mixer->rollers[TRAIN_ROLLERS].wanted = (Gains){wind, wind};
  mixer->rollers[TRAIN_ROLLERS].cutoff = (float)gust * (shell ? 120.0F : 330.0F);
  const uint64_t luck = shell ? hash_add(0, shell->world->weather.sky) : 0;
  const float ratios[MIXER_HUMS] = {1, 1.5F, luck & 256 ? 2.5F : 2.4F};
  for (int i = 0; shell && i < MIXER_HUMS; i++) {
    mixer->hums[i].wanted_pitch = 110 * exp2f((float)(luck % 9) / 12) * ratios[i];
    mixer->hums[i].wanted_gain =
        loudness * 0.03F * (float)(1 + 0.35 * sin(time * (0.5 + 0.3 * i))) / (float)(1 + i);
  }
}

// Each roller takes the loudest of the trains that fall to it.
void sounds_roll(Mixer *mixer, const Play *play) {
  static const double LOUDNESS[SETTING_COUNT] = {0.05, 0.1, 0.14}, CUTOFF[SETTING_COUNT] = {1, 0.55, 1.8};
  const Course *course = &play->sim->course;
  mixer_hush(mixer);
  set_ambience(mixer, play);
  for (int i = 0; i < course->trains.count; i++) {
    const Train *train = &course->trains.items[i];
    Roller *roller = &mixer->rollers[i % TRAIN_ROLLERS];
    double speed = lesser(fabs(train->speed), 40);
    Gains gains = placed(play, train->bogies[0].at, LOUDNESS[train->sound] * sqrt(speed / 10));
    if (gains.left + gains.right <= roller->wanted.left + roller->wanted.right) continue;
    roller->wanted = gains;
    roller->cutoff = (float)(CUTOFF[train->sound] * (120 + 14 * speed));
  }
}
