// Runs the solver, and hands over what it finds as text, as a picture, and into the level's file.
#include "cli/progress_bar.h"
#include "cli/run.h"
#include "game/chart.h"
#include "level/solution.h"

// In degrees. In the open, halving it makes four times the work.
constexpr double STEP_ON_A_TABLE = 0.05;
constexpr double STEP_IN_THE_OPEN = 1.0;
constexpr double FINEST_STEP_IN_THE_OPEN = 0.1;

static void report(Arena *arena, const Solving *solving) {
  printf("# %d of %d targets are lit.\nsolution:%s\n", solving->score.lit, solving->score.targets,
         solving->shots.count ? "" : " []");
  for (int i = 0; i < solving->shots.count; i++) {
    const AimWindow window = solving->shots.items[i].window;
    printf("- %s # %s; the window is %.3g° wide, and %.2g%% of all aims do the same\n",
           action_yaml(arena, &solving->plan.level.solution.items[i]),
           window.yield.lights_target ? "lights a target" : "opens the way", window.width, 100 * window.share);
  }
}

static bool write_solution(Arena *arena, const Level *level, const Solving *solving) {
  const char *cause =
      level_write_solution(arena, level, solving->plan.level.solution.items, solving->shots.count);
  return !cause || complain("cannot write %s: %s", level->path, cause);
}

static bool write_chart(Options *options, Screen *screen, const Play *play, const Solving *solving) {
  Picture picture = picture_create(&options->arena, options->width, options->height, PICTURE_COLORS);
  chart_draw(screen, play, solving, &picture);
  return image_save_png(&picture, options->out) ||
         complain("cannot write %s: %s", options->out, SDL_GetError());
}

static bool solve(Options *options, Screen *screen, Run *run) {
  const Sim *sim = run->playback.play->sim;
  if (!sim_score(sim).targets) return complain("%s has no target, so it cannot be won", run->level->path);
  const double step = sim->course.flat
                          ? first_given(options->step, STEP_ON_A_TABLE)
                          : greater(first_given(options->step, STEP_IN_THE_OPEN), FINEST_STEP_IN_THE_OPEN);
  ProgressBar bar = {.what = "Search"};
  const Surveyor surveyor = {screen->workers, step, false, progress_bar_show, &bar};
  const Solving solving =
      solver_run(&options->arena, surveyor, (Plan){*run->level, sim->settings, options->simd});
  progress_bar_end(&bar);
  report(&options->arena, &solving);
  const bool is_drawn = !options->out || write_chart(options, screen, run->playback.play, &solving);
  if (score_wins(solving.score))
    return (!options->write || write_solution(&options->arena, run->level, &solving)) && is_drawn;
  return complain("no win was found from where the player starts%s. The level may need walking, driving or a "
                  "finer --step.",
                  options->write ? ", so nothing is written" : "");
}

Status command_solve(Options *options) {
  options->ignores_config = true;
  return run_on_screen(options, 60, solve);
}
