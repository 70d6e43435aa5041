// From the title screen to a won level and back, in the real window, by each device.
#include <SDL.h>

#include <sys/wait.h>
#include <unistd.h>

#include "app/app.h"
#include "support/desk.h"

// The aim sweeps round with shots going all the time, so that a win needs no timing.
#define SWEEP                                                                                                  \
  "for i in $(seq 12); do xdotool keydown Right sleep 0.03 key f sleep 0.03; done; xdotool keyup Right; "
#define IS_WON "xdotool search --name 'First bank .won. - Carom'"

static void find_progress_after_a_restart(Desk *desk) {
  launch(desk, "", "Title screen");
  drive(desk, "key Return");
  wait_for_title(desk, "Four materials");
  quit(desk);
  assert_string_equal(
      folder_run(
          desk->folder,
          "$CAROM sim $F/carom/replays/*_01-first-bank_won.replay | grep -o '\"won\": *true' | tr -d ' '")
          .out,
      "\"won\":true\n");
}

WINDOW_TEST(the_keyboard_alone_wins_a_level_and_the_result_is_kept) {
  Desk *desk = *state;
  launch(desk, "", "Title screen");
  drive(desk, "key Down key Return");
  wait_for_title(desk, "Levels");
  drive(desk, "key Right key Left key Return");
  wait_for_title(desk, "First bank");
  wait_for(desk, SWEEP IS_WON);
  drive(desk, "key Escape");
  wait_for_title(desk, "First bank");
  drive(desk, "key Escape");
  wait_for_title(desk, "First bank .paused.");
  drive(desk, "key Up key Up key Return");
  wait_for_title(desk, "Title screen");
  quit(desk);
  find_progress_after_a_restart(desk);
}

// A virtual controller lives in the game's own process, so a thread there works it as the test's orders come.
typedef enum { ORDER_PLUG, ORDER_UNPLUG, ORDER_BUTTON, ORDER_AXIS } OrderKind;

typedef struct {
  OrderKind kind;
  int control, value;
} Order;

static int note_rumble([[maybe_unused]] void *context, Uint16 low, [[maybe_unused]] Uint16 high) {
  return low ? fputs("rumble\n", stderr) < 0 || fflush(stderr) : 0;
}

static SDL_Joystick *plug() {
  while (!SDL_WasInit(SDL_INIT_GAMECONTROLLER)) SDL_Delay(10);
  SDL_Joystick *stick = SDL_JoystickOpen(
      SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                             .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                             .naxes = 6,
                                                             .nbuttons = 15,
                                                             .Rumble = note_rumble}));
  return stick;
}

static int obey_orders(void *pipe) {
  SDL_Joystick *stick = nullptr;
  for (Order order; read(*(int *)pipe, &order, sizeof order) == sizeof order;) {
    if (order.kind == ORDER_PLUG) stick = plug();
    if (order.kind == ORDER_UNPLUG) SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    if (order.kind == ORDER_BUTTON) SDL_JoystickSetVirtualButton(stick, order.control, (Uint8)order.value);
    if (order.kind == ORDER_AXIS) SDL_JoystickSetVirtualAxis(stick, order.control, (Sint16)order.value);
    // The game polls the controller, so each state must stand until it has.
    while (order.kind == ORDER_BUTTON && SDL_JoystickGetButton(stick, order.control) != order.value)
      SDL_Delay(1);
    while (order.kind == ORDER_AXIS && SDL_JoystickGetAxis(stick, order.control) != order.value) SDL_Delay(1);
    SDL_Delay(order.kind == ORDER_PLUG ? 500 : 40);
  }
  return 0;
}

static int launch_with_controller(Desk *desk) {
  int ends[2];
  assert_int_equal(pipe(ends), 0);
  desk->game = fork();
  if (!desk->game) {
    Arena arena = {};
    if (!freopen(arena_format(&arena, "%s/log", getenv("F")), "w", stderr)) _exit(EXIT_FAILURE);
    SDL_DetachThread(SDL_CreateThread(obey_orders, "hands", ends));
    _exit(!app_run(&(AppOptions){.simd = simd_best()}));
  }
  close(ends[0]);
  await_window(desk, "Title screen");
  return ends[1];
}

static void order(int hands, OrderKind kind, int control, int value) {
  assert_int_equal(write(hands, &(Order){kind, control, value}, sizeof(Order)), sizeof(Order));
}

static void tap(int hands, SDL_GameControllerButton button) {
  order(hands, ORDER_BUTTON, button, SDL_PRESSED);
  order(hands, ORDER_BUTTON, button, SDL_RELEASED);
}

WINDOW_TEST(a_controller_is_plugged_in_wins_a_level_and_the_result_is_kept) {
  Desk *desk = *state;
  const int hands = launch_with_controller(desk);
  order(hands, ORDER_PLUG, 0, 0);
  tap(hands, SDL_CONTROLLER_BUTTON_A);
  wait_for_title(desk, "First bank");
  order(hands, ORDER_UNPLUG, 0, 0);
  wait_for_title(desk, "First bank .paused.");
  order(hands, ORDER_PLUG, 0, 0);
  tap(hands, SDL_CONTROLLER_BUTTON_A);
  wait_for_title(desk, "First bank");
  order(hands, ORDER_AXIS, SDL_CONTROLLER_AXIS_RIGHTX, 16000);
  for (int i = 0; i < 400 && folder_run(desk->folder, "sleep 0.1; " IS_WON).status; i++) {
    order(hands, ORDER_AXIS, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    order(hands, ORDER_AXIS, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  }
  wait_for(desk, IS_WON " && grep -q rumble $F/log");
  tap(hands, SDL_CONTROLLER_BUTTON_DPAD_UP);
  tap(hands, SDL_CONTROLLER_BUTTON_A);
  wait_for_title(desk, "Title screen");
  quit(desk);
  close(hands);
  find_progress_after_a_restart(desk);
}

#define OWN_LEVEL(target)                                                                                      \
  "carom: 1 # mine\ntitle: One\nview: top\nambient: 1\nplayer: {at: [0, 0], look_at: [6, 0]}\nobjects:\n"      \
  "- box: {at: [0, -1, 0], size: [16, 2, 9], color: lime}\n- target: {at: [6, 0.1, " target                    \
  "], radius: 0.6}\n"

WINDOW_TEST(the_mouse_finds_an_own_level_and_rebinds_a_key_and_the_comments_stay) {
  Desk *desk = *state;
  folder_write(desk->folder, "carom/levels/mine.yaml", OWN_LEVEL("0"));
  folder_write(desk->folder, "carom/config.yaml", "# my notes\nsound: {volume: 0.5} # quiet\n");
  launch(desk, "", "Title screen");
  click(desk, 150, 423);
  wait_for_title(desk, "Settings");
  click(desk, 150, 105);
  wait_for_title(desk, "Keyboard and mouse");
  click(desk, 150, 217);
  drive(desk, "sleep 0.2 key r");
  wait_for(desk, "tr -d '\\n' <$F/carom/config.yaml | grep -q '^# my notessound: {volume: 0.5} # "
                 "quiet.*keys.fire: R.*keys.restart: mouse-left'");
  drive(desk, "mousemove 100 55 click 1 sleep 0.3 click 1");
  wait_for_title(desk, "Title screen");
  click(desk, 150, 345);
  wait_for_title(desk, "Levels");
  drive(desk, "click --repeat 20 --delay 20 5 sleep 0.3");
  click(desk, 150, 580);
  wait_for_title(desk, "One");
  drive(desk, "key r");
  wait_for_title(desk, "One .won.");
  wait_for(desk, "grep -q 'mine.yaml\", shots: 1' $F/carom/progress.yaml");
  quit(desk);
}

WINDOW_TEST(a_shot_is_taken_back_and_the_win_is_kept_as_the_solution_and_watched) {
  Desk *desk = *state;
  start(desk, OWN_LEVEL("0") "- target: {at: [-6, 0.1, 0], radius: 0.6}\n");
  for (int i = 0; i < 2; i++) {
    if (i) drive(desk, "key z");
    wait_for_pixel(desk, 253, 380, "r > g");
    click(desk, 253 + i, 360);
    wait_for_pixel(desk, 253, 380, "g > r + 30");
  }
  click(desk, 1000, 360);
  wait_for_title(desk, "One .won.");
  wait_for(desk, "grep -q 'shots: 2' $F/carom/progress.yaml");
  drive(desk, "key F12 key k");
  wait_for(desk, "test $(grep -c 'fire: true' $F/level.yaml) = 2 && grep -q '# mine' $F/level.yaml && test -s "
                 "$F/carom/screenshots/*.png");
  wait_for_title(desk, "One");
  drive(desk, "key h");
  wait_for_title(desk, "One .hint.");
  wait_for_title(desk, "One");
  quit(desk);
  launch(desk, "$F/carom/replays/*won.replay", "One .replay.");
  drive(desk, "key p key period key equal key Tab key Tab key p key Escape");
  wait_for_title(desk, "One");
  quit(desk);
}

WINDOW_TEST(damaged_saves_are_reported_and_kept_and_the_game_still_starts) {
  Desk *desk = *state;
  folder_write(desk->folder, "carom/config.yaml", "sound.volum: 0.5\n");
  folder_write(desk->folder, "carom/progress.yaml", "best: [");
  launch(desk, "", "Title screen");
  wait_for(desk, "grep -q 'config.yaml:1:1: error' $F/log && grep -q 'set aside' $F/log");
  drive(desk, "key F11");
  wait_for(desk, "test $(grep -c 'config.yaml:1:1: error' $F/log) = 2");
  assert_string_equal(
      folder_run(desk->folder, "cat $F/carom/config.yaml $F/carom/progress.yaml.unreadable-1").out,
      "sound.volum: 0.5\nbest: [");
}

WINDOW_TEST(losing_the_focus_pauses_and_leaves_the_scene_in_view) {
  Desk *desk = *state;
  start(desk, OWN_LEVEL("0"));
  wait_for(desk, "xdotool search --maxdepth 0 --name '' windowfocus search --name 'One .paused.'");
  save(desk, "level.yaml", OWN_LEVEL("3") "- box: {at: [-6, 0.5, 0], size: [2, 1, 2], color: red}\n");
  wait_for_pixel(desk, 260, 360, "r > 150 && g < 90");
  drive(desk, "search --name Carom windowfocus --sync sleep 0.3 click 1");
  wait_for_title(desk, "One");
  quit(desk);
}

int main() {
  const struct CMUnitTest tests[] = {
      window_test(the_keyboard_alone_wins_a_level_and_the_result_is_kept),
      window_test(a_controller_is_plugged_in_wins_a_level_and_the_result_is_kept),
      window_test(the_mouse_finds_an_own_level_and_rebinds_a_key_and_the_comments_stay),
      window_test(a_shot_is_taken_back_and_the_win_is_kept_as_the_solution_and_watched),
      window_test(damaged_saves_are_reported_and_kept_and_the_game_still_starts),
      window_test(losing_the_focus_pauses_and_leaves_the_scene_in_view),
  };
  return cmocka_run_group_tests_name("campaign", tests, nullptr, nullptr);
}
