#include "trial.h"

#include "level/tuning.h"

static void count_event(void *context, const Event *event) { ((Trial *)context)->events[event->kind]++; }

static Trial *start(void **state, Level *level, Problems *problems) {
  assert_that(level, "%s", problems->list.items[0].text);
  problems_clear(problems);
  trial_end(state);
  Arena arena = {};
  Trial *trial = *state = ARENA_NEW(&arena, Trial, 1);
  Settings settings = tuning_settings(&(Tuning){}, level);
  Play *play = play_create(level, &settings, simd_best());
  *trial = (Trial){arena, nullptr, level, play, play->sim, .playback = {play, 60, .scripted = true}};
  play_listen(play, (Listener){count_event, trial, 0});
  return trial;
}

Trial *trial_begin(void **state, const char *format, ...) {
  Problems problems = {};
  Arena arena = {};
  va_list arguments;
  va_start(arguments, format);
  const char *text = arena_format(&arena, "carom: 1\n%s", arena_format_list(&arena, format, arguments));
  va_end(arguments);
  Trial *trial = start(state, level_parse("trial", text, &problems), &problems);
  trial->text = arena_format(&trial->arena, "%s", text);
  arena_free(&arena);
  return trial;
}

Trial *trial_load(void **state, const char *path) {
  Problems problems = {};
  return start(state, level_load(path, &problems), &problems);
}

int trial_end(void **state) {
  Trial *trial = *state;
  *state = nullptr;
  if (!trial) return 0;
  play_destroy(trial->play);
  level_free(trial->level);
  Arena arena = trial->arena;
  arena_free(&arena);
  return 0;
}

void trial_set(Trial *trial, const char *assignment) {
  Problems problems = {};
  Overrides overrides = {};
  assert_that(overrides_read_assignment(assignment, &problems, &overrides), "%s", problems.list.items[0].text);
  Settings settings = trial->sim->settings;
  settings_override(&settings, &overrides);
  sim_retune(trial->sim, &settings);
}

void trial_run(Trial *trial, double seconds) {
  trial->playback.steps += llround(seconds * STEPS_PER_SECOND);
  while (playback_frame(&trial->playback)) continue;
}

double trial_energy(const Trial *trial) {
  double energy = 0;
  for (int i = 0; i < trial->sim->balls.own; i++)
    energy += ball_energy(&trial->sim->balls, trial_ball(trial, i), sim_time(trial->sim));
  return energy;
}
