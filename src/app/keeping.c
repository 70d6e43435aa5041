#include <errno.h>
#include <unistd.h>

#include "app/state.h"
#include "base/clock.h"
#include "base/text.h"
#include "level/solution.h"

constexpr double MESSAGE_SECONDS = 5;

// An attempt with no shot is worth a replay only if it went on for this long.
constexpr double SHORTEST_IDLE_REPLAY = 10;

void app_tell(App *app, const char *message) {
  SDL_utf8strlcpy(app->message, text_mended(&app->screen.frame, message), sizeof app->message);
  app->message_ends = clock_seconds() + MESSAGE_SECONDS;
  app_redraw(app);
}

void app_report(App *app, Problems *problems) {
  problems_print(problems, stderr);
  for (int i = 0; i < problems->list.count; i++)
    if (problems->list.items[i].is_error) app_tell(app, problems->list.items[i].text);
  problems_clear(problems);
}

static void report_writing(App *app, Problems *problems) {
  app->has_failed |= problems->errors > 0;
  app_report(app, problems);
}

void app_offer_config(App *app) {
  const char *path = app->tuning.config_path;
  if (!path || !app->tuning.config_is_optional || access(path, F_OK) == 0) return;
  Problems problems = {};
  if (file_create(&app->arena, path, settings_template(&app->arena)))
    fprintf(stderr, "carom: your settings are in %s\n", text_printable(&app->arena, path));
  else problems_error(&problems, (Mark){path, 0, 0}, "cannot write it: %s", strerror(errno));
  report_writing(app, &problems);
}

void app_save_settings(App *app) {
  if (!app->has_unsaved_setting) return;
  Problems problems = {};
  app->has_unsaved_setting = false;
  app->tuner.is_unsaved &= !tuning_save_config(&app->tuning, &problems);
  report_writing(app, &problems);
}

void app_record_win(App *app) {
  const Play *play = app->attempt.playback.play;
  Problems problems = {};
  Result *result = &app->result;
  *result = (Result){.shots = play->shots,
                     play->won_at,
                     reel_is_fair(&app->attempt.reel, app->level) && !app_has_unsaved_edits(app)};
  result->is_best =
      result->counts &&
      progress_add(&app->progress, (Record){{.text = app->loaded->name}, play->shots, play->won_at}, &problems);
  app->is_recorded = true;
  report_writing(app, &problems);
}

void app_store_replay(App *app) {
  if (!app->attempt.playback.play || app->is_stored || !app->replay_folder) return;
  const Reel *reel = attempt_reel(&app->attempt);
  if (!reel->shots && !reel->is_won &&
      (reel->beats.count < 2 || reel->steps * STEP_SECONDS < SHORTEST_IDLE_REPLAY))
    return;
  Problems problems = {};
  app->is_stored = true;
  replays_store(app->replay_folder, reel, &problems);
  report_writing(app, &problems);
}

// A stray key must not rewrite the campaign.
bool app_can_keep(const App *app) {
  return !model_is_named(app->loaded->path) &&
         (app->loaded->is_from_outside || !library_name_is_shipped(app->loaded->name));
}

static const char *why_not_keep(const App *app) {
  if (!app_can_keep(app)) return LATER("To change one of the game's own levels, open it by its file's name.");
  if (!app->is_recorded) return LATER("Only a winning run can be the solution.");
  return app->result.counts
             ? nullptr
             : LATER("A solution must win the level as it is saved, from its start, and with nothing tuned.");
}

void app_keep_solution(App *app) {
  Arena arena = {};
  const char *why = why_not_keep(app);
  const Transcript actions =
      why ? (Transcript){} : reel_transcribe(&arena, attempt_reel(&app->attempt), app->level, app->simd);
  if (!why && !actions.count) why = LATER("This run is too delicate to be written down. Try a simpler one.");
  const char *fault = why ? nullptr : level_write_solution(&arena, app->level, actions.items, actions.count);
  app->has_failed |= fault != nullptr;
  app_tell(app, fault ? arena_format(&arena, app_say(app, LATER("The solution is not kept: %s")), fault)
                      : app_say(app, why ? why : LATER("This run is now the level's solution.")));
  arena_free(&arena);
}

void app_save_screenshot(App *app) {
  Arena arena = {};
  const char *path = library_own(&arena, arena_format(&arena, "screenshots/%s.png", time_stamp(&arena)));
  Problems problems = {};
  if (!path) problems_error(&problems, (Mark){"carom", 0, 0}, "there is no home folder to keep a picture in");
  else if (!file_make_parents(&arena, path))
    problems_error(&problems, (Mark){path, 0, 0}, "cannot write it: %s", strerror(errno));
  else if (!image_save_png(screen_picture(&app->screen), path))
    problems_error(&problems, (Mark){path, 0, 0}, "cannot write it: %s", SDL_GetError());
  else app_tell(app, arena_format(&arena, app_say(app, LATER("Saved in %s")), path));
  report_writing(app, &problems);
  arena_free(&arena);
}
