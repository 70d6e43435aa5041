#include "cli/run.h"

#include <SDL_error.h>

#include "menu/library.h"

// A solution must play the same for everyone, so it takes no config that was not asked for by name.
bool options_read_tuning(Options *options, Tuning *tuning) {
  *tuning = (Tuning){.config_path = options->config, .config_is_optional = !options->config};
  if (!options->config && !options->solution && !options->ignores_config)
    tuning->config_path = tuning_usual_path(&options->arena);
  Problems problems = {};
  bool fine = tuning_read_config(tuning, &problems);
  for (int i = 0; i < options->assignments.count; i++)
    fine &= overrides_read_assignment(options->assignments.items[i], &problems, &tuning->command_line);
  problems_print(&problems, stderr);
  problems_clear(&problems);
  return fine;
}

Level *options_read_level(Options *options, const char *path) {
  Problems problems = {};
  LevelSource source = library_level_source(&options->arena, path);
  Level *level = level_read(&source, &problems);
  if (level && options->solution && !level->solution.count)
    problems_warning(&problems, (Mark){level->path, 0, 0},
                     "there is no `solution`, so the player does nothing");
  problems_print(&problems, stderr);
  problems_clear(&problems);
  return level;
}

static Level *read_replay(Options *options, const char *path, Run *run) {
  Problems problems = {};
  run->reel = ARENA_NEW(&options->arena, Reel, 1);
  const char *level_path = library_open_replay(&options->arena, path, run->reel, &problems);
  Level *level = level_path ? options_read_level(options, level_path) : nullptr;
  if (level && level_hash(level) != run->reel->level_hash)
    problems_warning(&problems, (Mark){path, 0, 0}, "%s has changed since this was recorded", level->path);
  problems_print(&problems, stderr);
  problems_clear(&problems);
  return level;
}

bool run_begin(Options *options, const char *path, double usual_frame_rate, Run *run) {
  *run = (Run){};
  bool tuned = options_read_tuning(options, &run->tuning);
  run->level = reel_is_named(path) ? read_replay(options, path, run) : options_read_level(options, path);
  if (!tuned || !run->level) {
    run_end(run);
    return false;
  }
  Settings settings = tuning_settings(&run->tuning, run->level);
  const double whole = run->reel           ? run->reel->steps * STEP_SECONDS
                       : options->solution ? script_duration(run->level, &settings)
                                           : 0;
  run->playback =
      run->reel ? playback_of_reel(run->reel, run->level, settings, options->simd)
                : (Playback){play_create(run->level, &settings, options->simd), .scripted = options->solution};
  run->playback.frame_rate = first_given(options->frame_rate, usual_frame_rate);
  const double seconds = first_given(options->seconds, whole);
  run->playback.steps = llround((run->reel ? lesser(seconds, whole) : seconds) * STEPS_PER_SECOND);
  return true;
}

bool run_end(Run *run) {
  const bool has_diverged = run->playback.has_diverged;
  if (has_diverged)
    complain("the replay stops at %.2f s, where it no longer goes as it did: %s has changed",
             sim_time(run->playback.play->sim),
             level_hash(run->level) == run->reel->level_hash ? "the physics or a model" : "the level");
  play_destroy(run->playback.play);
  level_free(run->level);
  if (run->reel) reel_free(run->reel);
  return !has_diverged;
}

Status run_on_screen(Options *options, double usual_frame_rate, bool (*work)(Options *, Screen *, Run *)) {
  Run run;
  if (!run_begin(options, options->levels.items[0], usual_frame_rate, &run)) return STATUS_FAILED;
  Screen screen = screen_create(options->threads, options->simd);
  screen_set_level(&screen, run.level);
  bool fine = !options_play_through(options) || screen_open_typeface(&screen);
  if (!fine) complain("cannot open a font: %s", SDL_GetError());
  fine = fine && work(options, &screen, &run);
  screen_destroy(&screen);
  fine &= run_end(&run);
  return fine ? STATUS_FINE : STATUS_FAILED;
}

void run_draw_frame(const Run *run, const Options *options, Screen *screen) {
  screen_draw_play(screen, run->playback.play, (Showing){.camera = camera_of_player(run->level)},
                   &(Notices){.tuning = &run->tuning, .shows_win = true}, options->width, options->height);
}
