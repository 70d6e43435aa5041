#include <errno.h>
#include <inttypes.h>
#include <limits.h>

#include "base/text.h"
#include "cli/recording.h"
#include "cli/run.h"

// Adding zero turns −0 into 0.
static void print_vector(const char *before, Vec3 v) {
  printf("%s[%.17g, %.17g, %.17g]", before, v.x + 0.0, v.y + 0.0, v.z + 0.0);
}

static const char *truth(bool value) { return value ? "true" : "false"; }

static void print_text(const char *before, const char *text) {
  Arena arena = {};
  printf("%s%s", before, text_quoted(&arena, text));
  arena_free(&arena);
}

static void print_event(const Event *event) {
  static const char *const NAMES[EVENT_KINDS] = {"fire", "bounce", "target", "lever", "break", "swallow",
                                                 "skin", "expire", "clack",  "joint", "derail"};
  printf("{\"event\": \"%s\", \"time\": %.17g", NAMES[event->kind], event->time);
  if (event->ball >= 0) printf(", \"ball\": %d", event->ball);
  else if (event->train != NO_TRAIN) printf(", \"train\": %d", event->train);
  if (event->joint) print_text(", \"name\": ", event->joint->name);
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

typedef struct {
  Options *options;
  const Play *play;
  Recording recording;
  ARRAY(const char *) joints[RAILWAY_MOST_TRAINS]; // that each train has passed
} Witness;

static void witness_event(void *context, const Event *event) {
  Witness *witness = context;
  if (witness->options->events) print_event(event);
  if (witness->recording.file)
    sounds_hear(&witness->recording.mixer, witness->play, event, llround(event->time * MIXER_RATE));
  if (event->kind == EVENT_JOINT)
    ARRAY_PUSH(&witness->options->arena, &witness->joints[event->train], event->joint->name);
}

static void print_trains(const Sim *sim, const Witness *witness) {
  fputs(", \"trains\": [", stdout);
  for (int i = 0; i < sim->course.trains.count; i++) {
    const Train *train = &sim->course.trains.items[i];
    print_vector(i ? ", {\"at\": " : "{\"at\": ", train->bogies[0].at);
    printf(", \"speed\": %.17g, \"derailed\": %s, \"joints\": [", train->speed + 0.0, truth(train->derailed));
    for (int j = 0; j < witness->joints[i].count; j++) print_text(j ? ", " : "", witness->joints[i].items[j]);
    fputs("]}", stdout);
  }
  putchar(']');
}

static void print_state(const Playback *playback, const Witness *witness) {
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
               reticle_point(play->reticle, play->head, play_reticle_distance(play)));
  print_vector(", \"normal\": ", play->reticle.normal);
  putchar('}');
  print_trains(sim, witness);
  puts("}");
}

Status command_sim(Options *options) {
  if (isnan(options->seconds) && !options_play_through(options))
    return usage_error("`sim` needs --seconds or --solution");
  Run run;
  if (!run_begin(options, options->levels.items[0], 60, &run)) return STATUS_FAILED;
  Witness witness = {.options = options, .play = run.playback.play};
  bool fine = !options->wav ||
              recording_open(&witness.recording, options->wav, (double)run.playback.steps / STEPS_PER_SECOND);
  // The events of a crowd of balls cost time, so it listens to no more of them than it needs.
  const int first_ball = options->events ? 0
                         : options->wav  ? effects_first_ball(run.playback.play->sim)
                                         : INT_MAX;
  play_listen(run.playback.play, (Listener){witness_event, &witness, first_ball});
  while (fine && playback_frame(&run.playback)) recording_catch_up(&witness.recording, run.playback.play);
  fine &= recording_close(&witness.recording);
  if (fine) print_state(&run.playback, &witness);
  else complain("cannot write %s: %s", options->wav, strerror(errno));
  fine &= run_end(&run);
  return fine ? STATUS_FINE : STATUS_FAILED;
}
