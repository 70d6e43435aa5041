// From the options to a level that is ready to run.
#include <SDL_error.h>

#include "app/files.h"
#include "cli/options.h"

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

Level *options_read_level(Options *options) {
  Problems problems = {};
  LevelSource source = files_level_source(&options->arena, options->levels.items[0]);
  Level *level = level_read(&source, &problems);
  if (level && options->solution && !level->solution.count)
    problems_warning(&problems, (Mark){level->path, 0, 0},
                     "there is no `solution`, so the player does nothing");
  problems_print(&problems, stderr);
  problems_clear(&problems);
  return level;
}

bool run_begin(Options *options, double usual_frame_rate, Run *run) {
  bool tuned = options_read_tuning(options, &run->tuning);
  run->level = options_read_level(options);
  if (!tuned || !run->level) {
    level_free(run->level);
    return false;
  }
  Settings settings = tuning_settings(&run->tuning, run->level);
  double seconds = !isnan(options->seconds) ? options->seconds
                   : options->solution      ? script_duration(run->level, &settings)
                                            : 0;
  run->playback = (Playback){play_create(run->level, &settings, options->simd),
                             isnan(options->frame_rate) ? usual_frame_rate : options->frame_rate,
                             llround(seconds * STEPS_PER_SECOND), .scripted = options->solution};
  return true;
}

void run_end(Run *run) {
  play_destroy(run->playback.play);
  level_free(run->level);
}

Status run_on_screen(Options *options, double usual_frame_rate, bool (*work)(Options *, Screen *, Run *)) {
  Run run;
  if (!run_begin(options, usual_frame_rate, &run)) return STATUS_FAILED;
  Screen screen = screen_create(options->threads, options->simd);
  screen_set_level(&screen, run.level);
  bool fine = !options->solution || screen_open_typeface(&screen);
  if (!fine) fprintf(stderr, "carom: cannot open a font: %s\n", SDL_GetError());
  fine = fine && work(options, &screen, &run);
  screen_destroy(&screen);
  run_end(&run);
  return fine ? STATUS_FINE : STATUS_FAILED;
}

void run_draw_frame(const Run *run, const Options *options, Screen *screen) {
  screen_draw_play(screen, run->playback.play, (Showing){.camera = camera_of_player(run->level)},
                   &(Notices){.tuning = &run->tuning}, options->width, options->height);
}
