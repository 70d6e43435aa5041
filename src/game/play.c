#include "game/play.h"

// In seconds of quiet. By the first, every spark and flash has faded.
constexpr double RUN_DOWN_START = 2.0;
constexpr double RUN_DOWN_END = 4.0;

constexpr double DEPTH_SECONDS = 0.06;

static void hear(void *context, const Event *event) {
  Play *play = context;
  play->quiet = 0;
  if (event->ball >= 0) effects_hear(&play->effects, play->sim, event);
  if (play->listener.hear) play->listener.hear(play->listener.context, event);
}

Play *play_create(const Level *level, const Settings *settings, Simd simd) {
  Sim *sim = sim_create(level, settings, simd);
  Play *play = ARENA_NEW(&sim->arena, Play, 1);
  play->sim = sim;
  play->won_at = NAN;
  sim->balls.listener = (Listener){hear, play, effects_first_ball(sim)};
  play_place_player(play, sim->player.head, sim->player.look);
  return play;
}

void play_destroy(Play *play) {
  if (play) sim_destroy(play->sim);
}

void play_listen(Play *play, Listener listener) {
  play->listener = listener;
  play->sim->balls.listener.first_ball = int_min(listener.first_ball, effects_first_ball(play->sim));
}

void play_step(Play *play, const Input *input) {
  if (input->fire)
    play->last_fired =
        aim_barrel(&play->sim->course, &play->sim->settings, play->sim->player.head, input->look);
  sim_step(play->sim, input);
  effects_after_step(&play->effects, play->sim);
  if (!isnan(play->won_at)) return;
  play->shots += input->fire;
  if (score_wins(sim_score(play->sim))) play->won_at = sim_time(play->sim);
}

static double hit_nearness(const Play *play) {
  return 1 / (play->aim_hits ? clamp(vec3_distance(play->head, play->aim_point), 0.2, 1000) : 1000);
}

static void take_aim(Play *play, Vec3 look, double behind) {
  const Sim *sim = play->sim;
  play->time = sim_time(sim) - behind;
  play->head = vec3_mix(sim->player.head, sim->player.last_head, behind * STEPS_PER_SECOND);
  play->look = look;
  play->barrel = aim_barrel(&sim->course, &sim->settings, play->head, look);
  play->aim_hits = aim_hit(&sim->course, play->barrel, &play->aim_point);
  if (play->aim_hits) play->raw_aim = reticle_project(play->head, play->aim_point, play->barrel.direction);
  else if (sim->settings.reticle.on_miss == ON_MISS_FOLLOW || vec3_is_zero(play->raw_aim))
    play->raw_aim = play->barrel.direction;
}

// The depth glides as its inverse does, which is what the eyes' disparity follows.
static void filter_reticle(Play *play, double seconds) {
  const typeof(play->sim->settings.reticle) *settings = &play->sim->settings.reticle;
  play->reticle = settings->filter == FILTER_ONE_EURO
                      ? reticle_filter_one_euro(play->reticle, play->raw_aim,
                                                (OneEuro){settings->min_cutoff, settings->beta}, seconds)
                      : reticle_filter(play->reticle, play->raw_aim,
                                       (ReticleFilter){settings->point_tau, settings->normal_tau}, seconds);
  play->reticle_nearness += (hit_nearness(play) - play->reticle_nearness) * (1 - exp(-seconds / DEPTH_SECONDS));
}

double play_reticle_distance(const Play *play) {
  return play->sim->settings.reticle.at_depth ? 1 / play->reticle_nearness : play->sim->settings.reticle.radius;
}

void play_frame(Play *play, Vec3 look, double seconds, double behind) {
  const Settings *settings = &play->sim->settings;
  const double before = play->time;
  const bool turned = vec3_distance(look, play->look) > 1e-9;
  take_aim(play, look, behind);
  bool stirs = turned ||
               vec3_distance(play->reticle.normal, play->raw_aim) +
                       vec3_distance(play->reticle.direction, play->raw_aim) >
                   1e-4 ||
               !sim_is_still(play->sim);
  play->quiet = stirs ? 0 : play->quiet + seconds;
  if (!settings->access.reduced_motion)
    play->ambience +=
        (play->time - before) * clamp((RUN_DOWN_END - play->quiet) / (RUN_DOWN_END - RUN_DOWN_START), 0, 1);
  filter_reticle(play, seconds);
}

bool play_is_at_rest(const Play *play) { return play->quiet >= RUN_DOWN_END; }

void play_place_player(Play *play, Vec3 head, Vec3 look) {
  Player *player = &play->sim->player;
  if (player->train == NO_TRAIN)
    *player = (Player){
        .head = head, .last_head = head, .space = course_space_at(&play->sim->course, head), .train = NO_TRAIN};
  player->look = look;
  play->raw_aim = VEC3_ZERO;
  take_aim(play, look, 0);
  play->reticle = reticle_on(play->raw_aim);
  play->reticle_nearness = hit_nearness(play);
}
