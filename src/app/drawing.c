// What is in the window: the level, and over it the HUD, a menu, a panel or the editor.
#include "app/state.h"
#include "game/stereo.h"

// A flight with the keys must not leap after a spell with no frames.
constexpr double LONGEST_FLIGHT = 0.05;

static Ui *begin_panels(App *app, const Sketch *sketch, double text_size) {
  Ui *ui = &app->ui;
  ui->arena = sketch->arena;
  ui->canvas = sketch->canvas;
  ui->typeface = sketch->typeface;
  ui->unit = sketch->unit * text_size;
  ui->input.held = SDL_GetKeyboardState(nullptr);
  ui_begin_frame(ui);
  return ui;
}

static void draw_editor(App *app, SDL_Point size, double seconds) {
  Play *play = app_play(app);
  play_place_player(play, play->sim->player.head, editor_aim(app->editor));
  const Glance glance = {editor_vantage(app->editor, play), size.x, size.y, SHADING_FULL,
                         preview_whole_shot(&play->sim->settings)};
  const Sketch sketch = screen_draw_view(&app->screen, play, glance);
  if (app->loader.is_busy) return; // it may be reading the level that a change would free
  if (editor_frame(app->editor, begin_panels(app, &sketch, 1), play, &sketch, lesser(seconds, LONGEST_FLIGHT)))
    app_redraw(app);
  ui_end_frame(&app->ui);
}

static const char *viewing_caption(const App *app, const Prompter *prompter) {
  const Playback *playback = &app->viewing.playback;
  const double time = sim_time(playback->play->sim);
  if (playback->has_diverged)
    return arena_format(
        prompter->arena,
        !app->viewing.level_has_changed
            ? say(prompter->language,
                  "It stops at %.1f s, as the physics or a model has changed since it was recorded.")
            : say(prompter->language, "It stops at %.1f s, as the level has changed since it was recorded."),
        time);
  const char *pace = pace_text(prompter->arena, &app->pace);
  return playback->reel ? arena_format(prompter->arena, say(prompter->language, "Replay   %.1f / %.1f s   %s"),
                                       time, (double)playback->steps * STEP_SECONDS, pace)
                        : arena_format(prompter->arena, "%s   %s", say(prompter->language, "Hint"), pace);
}

static const char *prompt_of(const App *app, const Prompter *prompter) {
  if (app->loader.is_busy || attempt_is_behind(&app->attempt)) return app_say(app, LATER("One moment…"));
  if (app->is_away) return app_say(app, LATER("Paused. Click or press a key to play on."));
  if (app->was_left_unsaved)
    return app_say(app, LATER("This level has unsaved changes from last time. F2 brings them back."));
  if (app_is_viewing(app)) return prompt_for_viewing(prompter);
  if (app_shows_lab(app) && !app->controls.from_above)
    return app_say(app, LATER("Drag with the right button to look around. Esc opens the menu."));
  return app_shows_panel(app) ? nullptr : prompt_for_play(prompter, app_play(app));
}

static Notices notices_of(const App *app, const Prompter *prompter) {
  const bool is_viewing = app_is_viewing(app);
  return (Notices){is_viewing ? nullptr : &app->tuning,
                   &app->level_problems,
                   &app->config_problems,
                   prompt_of(app, prompter),
                   is_viewing ? viewing_caption(app, prompter)
                              : prompt_lesson(prompter, app_play(app), app->screen.is_on_target),
                   app->message,
                   .is_untitled = app_shows_panel(app),
                   .shows_win = is_viewing || app_shows_panel(app)};
}

static void draw_menu(App *app, const Sketch *sketch) {
  const Settings own = tuning_settings(&app->tuning, nullptr);
  const Situation situation = {{sketch->arena, sketch->language, &own, app->uses_pad},
                               &app->catalogue,
                               &app->progress,
                               app->replay_folder,
                               app_play(app),
                               app->loaded->name,
                               app->result,
                               app_can_keep(app)};
  const Command command = menus_frame(&app->menus, begin_panels(app, sketch, own.access.text_size), &situation);
  ui_end_frame(&app->ui);
  hud_draw_alerts(sketch, &(Notices){.level_problems = &app->level_problems,
                                     .config_problems = &app->config_problems,
                                     .message = app->message});
  if (app->catalogue.is_painting) app_redraw(app);
  app_obey(app, command);
}

static void draw_panel(App *app, const Sketch *sketch, double seconds) {
  Ui *ui = begin_panels(app, sketch, 1);
  if (!app_shows_lab(app) && app_is_running(app))
    scope_record(&app->tuner.scope, app_play(app), lesser(seconds, LONGEST_FLIGHT));
  if (app_shows_lab(app)
          ? lab_frame(&app->lab, ui, &app->screen, sketch, app_play(app), &app->pace, &app->tuning.command_line)
          : tuner_frame(&app->tuner, ui, &app->tuning, app->level))
    app_retune(app);
  ui_end_frame(ui);
}

static void draw_play(App *app, SDL_Point size, double seconds) {
  const bool has_panel = app_shows_panel(app);
  arena_reset(&app->words);
  const Prompter prompter = {&app->words, screen_language(&app->screen, app_settings(app)), app_settings(app),
                             app->uses_pad};
  const Notices notices = notices_of(app, &prompter);
  Showing showing = app->showing;
  showing.is_bare = app_page(app);
  showing.is_flat = showing.is_bare || has_panel;
  showing.covered = has_panel ? lesser(TUNER_WIDTH * app->ui.unit / size.x, 0.6) : 0;
  const Vantage seat =
      app_is_viewing(app)
          ? viewing_vantage(&app->viewing,
                            (double)stereo_eye_width(app_settings(app)->picture.stereo, size.x) / size.y)
          : (Vantage){};
  showing.from = app_is_viewing(app) ? &seat : nullptr;
  const Sketch sketch = screen_draw_play(&app->screen, app_play(app), showing, &notices, size.x, size.y);
  if (showing.is_bare) draw_menu(app, &sketch);
  else if (has_panel) draw_panel(app, &sketch, seconds);
}

void app_draw(App *app, double seconds) {
  (app->mode == MODE_EDITING ? draw_editor : draw_play)(app, window_size(app->window), seconds);
}

static const char *state_of(const App *app) {
  if (app->mode == MODE_EDITING) return " (editing)";
  if (app_is_viewing(app)) return app->viewing.playback.reel ? " (replay)" : " (hint)";
  if (app_page(app) == PAGE_RESULTS || (app_shows_panel(app) && app->is_recorded)) return " (won)";
  return app_page(app) || app->is_away ? " (paused)" : "";
}

const char *app_window_title(App *app) {
  Arena *arena = &app->screen.frame;
  const Page page = app_page(app);
  if (page && page != PAGE_PAUSE && page != PAGE_RESULTS)
    return arena_format(arena, "%s - Carom", app_say(app, page_name(page)));
  const char *title = level_title_in(app->level, screen_language(&app->screen, app_settings(app)));

  return arena_format(arena, "%.200s%s%s - Carom", title ? title : app->level->path,
                      app_has_unsaved_edits(app) ? "*" : "", state_of(app));
}
