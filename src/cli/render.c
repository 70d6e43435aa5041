#include <string.h>
#include <unistd.h>

#include "cli/progress_bar.h"
#include "cli/run.h"
#include "ui/image.h"

static bool written(bool succeeded, const char *path) {
  return succeeded || complain("cannot write %s: %s", path, SDL_GetError());
}

static bool render_still(Options *options, Screen *screen, Run *run) {
  Picture picture = picture_create(&options->arena, options->width, options->height,
                                   PICTURE_COLORS | (options->depth ? PICTURE_DEPTHS : 0));
  while (playback_frame(&run->playback)) continue;
  screen_draw_still(screen, run->playback.play, options->shading, &picture);
  return written(image_save_png(&picture, options->out), options->out) &&
         (!options->depth || written(image_save_depths(&picture, options->depth), options->depth));
}

static bool render_solution(Options *options, Screen *screen, Run *run) {
  const double lingering = 1; // after a win
  const Play *play = run->playback.play;
  size_t length = strlen(options->out);
  int stem = (int)(length >= 4 && same_word(options->out + length - 4, ".png") ? length - 4 : length);
  ProgressBar bar = {.what = "Drawing"};
  while (!(isnan(options->seconds) && play->time > play->won_at + lingering) &&
         playback_frame(&run->playback)) {
    run_draw_frame(run, options, screen);
    const char *path =
        arena_format(&screen->frame, "%.*s-%04d.png", stem, options->out, (int)run->playback.frames);
    if (!written(image_save_png(screen_picture(screen), path), path)) return false;
    if (!bar.shown || !isatty(STDOUT_FILENO)) print_path(path);
    progress_bar_show(&bar, (double)play->sim->balls.step / (double)run->playback.steps);
  }
  progress_bar_end(&bar);
  return true;
}

Status command_render(Options *options) {
  if (!options->out) return usage_error("`render` needs --out");
  if (options_play_through(options) && (options->depth || options->shading != SHADING_FULL))
    return usage_error(
        "a whole run is drawn as what the player sees, so it cannot have --depth or other shading");
  return run_on_screen(options, 10, options_play_through(options) ? render_solution : render_still);
}
