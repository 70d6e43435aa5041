#include <inttypes.h>

#include "cli/options.h"

// Adding zero turns −0 into 0.
static void print_vector(const char *before, Vec3 v) {
  printf("%s[%.17g, %.17g, %.17g]", before, v.x + 0.0, v.y + 0.0, v.z + 0.0);
}

static const char *truth(bool value) { return value ? "true" : "false"; }

static void print_event(void *context, const Event *event) {
  static const char *const NAMES[] = {"fire",  "bounce",  "target", "lever",
                                      "break", "swallow", "skin",   "expire"};
  (void)context;
  printf("{\"event\": \"%s\", \"time\": %.17g, \"ball\": %d", NAMES[event->kind], event->time, event->ball);
  print_vector(", \"at\": ", event->at);
  if (event->kind == EVENT_BOUNCE) {
    print_vector(", \"in\": ", event->in);
    print_vector(", \"normal\": ", event->normal);
    print_vector(", \"out\": ", event->out);
  }
  if (event->object) printf(", \"line\": %d", event->object->mark.line);
  puts("}");
}

// The level's own balls keep their places in the list, even once swallowed.
static void print_balls(const Sim *sim, const char *name, bool drones) {
  printf(", \"%s\": [", name);
  for (int i = 0, listed = 0; i < sim->balls.count; i++) {
    const Ball *ball = &sim->balls.items[i];
    if (ball->is_drone != drones || (!ball->object && ball->state == BALL_GONE)) continue;
    print_vector(listed++ ? ", {\"at\": " : "{\"at\": ", ball_position(ball, sim_time(sim)));
    print_vector(", \"velocity\": ", ball_velocity(ball, sim_time(sim)));
    printf(", \"bounces\": %d%s}", ball->bounces, ball->state == BALL_GONE ? ", \"swallowed\": true" : "");
  }
  putchar(']');
}

static void print_props(const Sim *sim) {
  fputs(", \"props\": [", stdout);
  for (int i = 0, listed = 0; i < sim->course.parts.count; i++) {
    const Part *part = &sim->course.parts.items[i];
    if (!object_is_prop(part->object)) continue;
    print_vector(listed++ ? ", {\"at\": " : "{\"at\": ", part->centre);
    print_vector(", \"velocity\": ", part->velocity);
    printf(", \"angle\": %.17g, \"spin\": %.17g}", part->object->angle + part->spun, degrees_of(part->turning));
  }
  putchar(']');
}

static void print_state(const Playback *playback) {
  const Play *play = playback->play;
  const Sim *sim = play->sim;
  printf("{\"time\": %.17g, \"elapsed_ms\": %.4f, \"hash\": \"%016" PRIx64 "\", \"won\": %s", sim_time(sim),
         playback->step_seconds * 1e3, sim_hash(sim), truth(score_wins(sim_score(sim))));
  print_balls(sim, "balls", false);
  print_balls(sim, "drones", true);
  print_props(sim);
  print_vector(", \"head\": ", sim->player.head);
  if (play->aim_hits) print_vector(", \"aim_hit\": ", play->aim_point);
  else fputs(", \"aim_hit\": null", stdout);
  print_vector(", \"reticle\": {\"at\": ",
               reticle_point(play->reticle, play->head, sim->settings.reticle.radius));
  print_vector(", \"normal\": ", play->reticle.normal);
  puts("}, \"trains\": []}");
}

Status command_sim(Options *options) {
  if (isnan(options->seconds) && !options->solution) return usage_error("`sim` needs --seconds or --solution");
  Run run;
  if (!run_begin(options, 60, &run)) return STATUS_FAILED;
  if (options->events) play_listen(run.playback.play, (Listener){print_event, NULL, 0});
  while (playback_frame(&run.playback)) continue;
  print_state(&run.playback);
  run_end(&run);
  return STATUS_FINE;
}
