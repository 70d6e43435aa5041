// Usage: monkey SECONDS [SEED]. Works the whole game with random keys, clicks and sticks for that much game
// time, as fast as it will go. It edits and saves levels, so scripts/soak.sh runs it in a copy of the game.
#include <sys/resource.h>
#include <utime.h>

#include "app/state.h"
#include "base/clock.h"

constexpr int FRAMES_PER_LEVEL = 80;
constexpr double MOST_TICKING = 0.1; // of wall time in a frame, or the heaviest level would take it all
constexpr double REPORT_SECONDS = 600;
constexpr int TICKS_PER_FRAME = 12;

typedef struct {
  App app;
  Random random;
  SDL_Joystick *stick;
  double played; // in game time
  int levels, frames;
} Monkey;

static int below(Monkey *monkey, int limit) { return (int)random_between(&monkey->random, 0, limit); }

static void press_key(Monkey *monkey, SDL_Scancode code) {
  const SDL_Keysym key = {code, SDL_GetKeyFromScancode(code),
                          .mod = code == SDL_SCANCODE_Q || below(monkey, 6) ? KMOD_NONE : KMOD_LCTRL};
  SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = key}});
  SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = {.scancode = code}}});
}

static void use_mouse(Monkey *monkey) {
  const SDL_Point size = window_size(monkey->app.window);
  const int x = below(monkey, size.x), y = below(monkey, size.y);
  const bool is_down = below(monkey, 2);
  SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y, .xrel = below(monkey, 200) - 100,
                                        .yrel = below(monkey, 60) - 30}});
  SDL_PushEvent(&(SDL_Event){.button = {is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                        .button = below(monkey, 5) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT,
                                        .state = is_down, .clicks = 1, .x = x, .y = y}});
}

// Most are small, or the drawing would take all the time. A large one lasts for a frame.
static void resize(Monkey *monkey, bool may_be_large) {
  static const SDL_Point SIZES[] = {{1, 1},     {2, 700},   {700, 1},    {65, 63},    {200, 150},
                                    {333, 201}, {320, 240}, {1280, 720}, {3840, 2160}};
  const SDL_Point size = SIZES[below(monkey, COUNT_OF(SIZES) - (may_be_large ? 0 : 2))];
  SDL_SetWindowSize(monkey->app.window, size.x, size.y);
}

static void act(Monkey *monkey) {
  App *app = &monkey->app;
  const bool is_held_up = app_page(app) || app->mode == MODE_EDITING || app->pace.is_frozen;
  const int dice = below(monkey, 100);
  if (window_size(app->window).x > 1000) resize(monkey, false);
  if (dice < 30) use_mouse(monkey);
  else if (dice < 60)
    press_key(monkey, (SDL_Scancode)(SDL_SCANCODE_A + below(monkey, SDL_SCANCODE_UP + 1 - SDL_SCANCODE_A)));
  else if (dice < 75)
    SDL_JoystickSetVirtualAxis(monkey->stick, below(monkey, SDL_CONTROLLER_AXIS_MAX),
                               (Sint16)(below(monkey, 1 << 16) + INT16_MIN));
  else if (dice < 85)
    SDL_JoystickSetVirtualButton(monkey->stick, below(monkey, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1),
                                 !below(monkey, 3));
  else if (dice < 88) resize(monkey, !below(monkey, 6));
  else if (dice < 89) utime(app->level->path, nullptr);
  else if (dice < 91) press_key(monkey, dice < 90 ? SDL_SCANCODE_F1 : SDL_SCANCODE_F2);
  else if (dice < 94) SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "-1e9 猫"}});
  else if (is_held_up)
    press_key(monkey, app_page(app)               ? SDL_SCANCODE_ESCAPE
                      : app->mode == MODE_EDITING ? SDL_SCANCODE_F2
                                                  : SDL_SCANCODE_P);
}

static void tick(Monkey *monkey) {
  App *app = &monkey->app;
  const int64_t before = app_play(app)->sim->balls.step;
  if (app_is_running(app)) app_advance(app, 0.1);
  monkey->played += clamp((double)(app_play(app)->sim->balls.step - before) * STEP_SECONDS, 0, 1);
}

static void run(Monkey *monkey, double seconds) {
  App *app = &monkey->app;
  for (double reported = 0; monkey->played < seconds; monkey->frames++) {
    if (monkey->frames % FRAMES_PER_LEVEL == FRAMES_PER_LEVEL - 1)
      app_open(app, app->catalogue.listings.items[monkey->levels++ % app->catalogue.listings.count]->path,
               true);
    act(monkey);
    app_handle_events(app);
    app_follow_files(app);
    const double deadline = clock_seconds() + MOST_TICKING;
    for (int i = 0; i < TICKS_PER_FRAME && clock_seconds() < deadline; i++) tick(monkey);
    app_draw(app, 0.1);
    if (monkey->played < lesser(reported + REPORT_SECONDS, seconds)) continue;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%.0f s, %d frames, %d levels opened, at most %ld MB\n", reported = monkey->played, monkey->frames,
           monkey->levels, usage.ru_maxrss >> 10);
    fflush(stdout);
  }
}

int main(int count, char **arguments) {
  Monkey monkey = {.random = {.seed = count > 2 ? strtoull(arguments[2], nullptr, 10) : 1}};
  Arena arena = {};
  const bool is_started =
      count > 1 && SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0 &&
      app_start(&monkey.app, &(AppOptions){.tuning = {tuning_usual_path(&arena), .config_is_optional = true},
                                           .simd = simd_best()});
  monkey.stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  if (is_started) run(&monkey, strtod(arguments[1], nullptr));
  app_finish(&monkey.app);
  arena_free(&arena);
  return !is_started;
}
