// Playing, tuning and editing in the real window.
#include "support/desk.h"

// A red wall ends a short walk, and the target is behind a screen that only that walk gets past.
#define HALL(title, more)                                                                                      \
  "carom: 1\ntitle: " title "\nambient: 1\nplayer: {at: [0, 0]}\nobjects:\n"                                   \
  "- box: {at: [0, -0.5, 0], size: [40, 1, 40], color: black}\n- box: {at: [0, 1, -5], size: [3, 4, 1], "      \
  "color: red}\n"                                                                                              \
  "- box: {at: [1.5, 1, -1], size: [0.1, 4, 5], color: black}\n- box: {at: [9, 1, -4], size: [1, 9, 19], "     \
  "color: blue}\n"                                                                                             \
  "- target: {at: [5, 1.5, -4.1], radius: 0.8}\n" more

WINDOW_TEST(a_player_walks_turns_fires_wins_and_edits_the_level) {
  Desk *desk = *state;
  start(desk, HALL("One", ""));
  wait_for_pixel(desk, 640, 300, "r > 150 && b < 60");
  drive(desk, "keydown w");
  wait_for_pixel(desk, 20, 360, "r > 150 && b < 60");
  drive(desk, "sleep 1 keyup w mousemove_relative 375 0 sleep 0.2 mousemove_relative 375 0");
  wait_for_pixel(desk, 760, 200, "b > 150 && r < 90");
  drive(desk, "click 1");
  wait_for_title(desk, "One .won.");

  // The objects start again, but the player stays put and keeps the aim: the same shot wins.
  save(desk, "level.yaml", HALL("Two", ""));
  wait_for_title(desk, "Two");
  save(desk, "level.yaml", HALL("Three", "- bx: {}\n"));
  wait_for(desk, "grep -q 'level.yaml:11:3: error' $F/log");
  wait_for_pixel(desk, 640, 668, "r > 100 && r > 2 * g");
  drive(desk, "click 1");
  wait_for_title(desk, "Two .won.");
  drive(desk, "key r");
  wait_for_title(desk, "Two");
  quit(desk);
}

WINDOW_TEST(a_saved_model_is_followed_and_a_broken_one_leaves_the_last) {
  Desk *desk = *state;
  save(desk, "a.obj", "v -9 -9 -3 1 0 0\nv 9 -9 -3 1 0 0\nv 0 9 -3 1 0 0\nf 1 2 3\n");
  start(desk, "carom: 1\ntitle: One\nambient: 1\nobjects: [{model: {file: a.obj}}]\n");
  wait_for_pixel(desk, 600, 300, "r > 150 && g < 60");
  save(desk, "a.obj", "v -9 -9 -3 0 1 0\nv 9 -9 -3 0 1 0\nv 0 9 -3 0 1 0\nf 1 2 3\n");
  wait_for_pixel(desk, 600, 300, "g > 150 && r < 60");
  save(desk, "a.obj", "v -9 -9 -3 0 0 1\nv 9 -9 -3 0 0 1\nf 1 2 3\n");
  wait_for(desk, "grep -q 'error: cannot load the model .*a.obj' $F/log");
  wait_for_pixel(desk, 640, 668, "r > 100 && r > 2 * b");
  wait_for_pixel(desk, 600, 300, "g > 150 && r < 60");
  quit(desk);
}

WINDOW_TEST(on_a_table_the_pointer_aims_and_the_config_acts_at_once) {
  Desk *desk = *state;
  start(desk, "carom: 1\ntitle: One\nview: top\nambient: 1\nplayer: {at: [0, 0]}\nobjects:\n- box: {at: [0, "
              "-1, 0], size: [16, 2, 9], color: lime}\n- target: {at: [6, 0.1, 0], radius: 0.5}\n");
  wait_for(desk, "grep -q \"$F/carom/config.yaml\" $F/log && grep -q '^#shot.speed: 12' $F/carom/config.yaml");
  wait_for_pixel(desk, 300, 200, "g > 150 && b < 90");
  // With this value, which the HUD names on a dark card, a shot expires half way.
  save(desk, "carom/config.yaml", "shot.seconds: 0.2\n");
  wait_for_pixel(desk, 1261, 85, "b < 130");
  drive(desk, "mousemove 1000 360 sleep 0.3 click 1 sleep 1");
  wait_for_title(desk, "One");
  save(desk, "carom/config.yaml", "");
  wait_for(desk, "xdotool click 1 search --name 'One .won. - Carom'");
  drive(desk, "key r key Tab");
  wait_for_pixel(desk, 300, 200, "b > 150");
  quit(desk);
}

WINDOW_TEST(a_shot_waits_while_the_game_is_paused_or_hidden) {
  Desk *desk = *state;
  start(desk, "carom: 1\ntitle: One\nsettings: {shot.seconds: 30}\nobjects: [{target: {at: [0, 1.6, -20], "
              "radius: 2}}]\n");
  drive(desk, "click 1 key Escape sleep 2.5");
  wait_for_title(desk, "One .paused.");
  drive(desk, "key Escape search --name Carom windowunmap --sync sleep 2.5");
  wait_for_title(desk, "One( .paused.)?");
  drive(desk, "search --name Carom windowmap --sync windowfocus --sync");
  drive(desk, "key j");
  wait_for_title(desk, "One .won.");
  quit(desk);
}

// The level has only a floor and a player. A wall is drawn along the far side, and a target needs a bounce off
// it.
WINDOW_TEST(a_level_is_built_with_the_mouse_saved_and_won) {
  Desk *desk = *state;
  start(desk, "carom: 1 # mine\ntitle: One\nview: top\nplayer: {at: [-4, 2]}\nobjects:\n- box: {at: [0, -1, "
              "0], size: [16, 2, 10]}\n");
  drive(desk, "key F2");
  wait_for_title(desk, "One .editing.");
  const int clicks[][2] = {{130, 41}, {300, 220}, {860, 220}, {860, 220}, {50, 305}, {770, 453}};
  for (int i = 0; i < COUNT_OF(clicks); i++) click(desk, clicks[i][0], clicks[i][1]);
  wait_for(desk, "grep -q target $F/carom/unsaved-*");
  click(desk, 130, 65);
  wait_for(desk, "tail -2 $F/level.yaml | tr -d '\\n' | grep -q '^- wall: {points: ..-6, -3., .6, -3...*- "
                 "target: {at: .4, 0.1, 2.' && grep -q '# mine' $F/level.yaml");
  drive(desk, "key F2");
  wait_for_title(desk, "One");
  wait_for(desk, "xdotool mousemove 640 200 sleep 0.2 mousemove 640 202 click 1 sleep 0.2 search --name 'One "
                 ".won. - Carom'");
  quit(desk);
}

WINDOW_TEST(a_slider_acts_at_once_and_is_saved_in_the_config) {
  Desk *desk = *state;
  start(desk, "carom: 1\ntitle: One\nview: top\nplayer: {at: [0, 0]}\nobjects:\n- box: {at: [0, -1, 0], size: "
              "[16, 2, 9], color: lime}\n- target: {at: [6, 0.1, 0]}\n");
  drive(desk, "key F1");
  wait_for_pixel(desk, 390, 600, "g < 80");
  click(desk, 172, 352); // shot.speed, right down
  drive(desk, "mousemove 1100 360 sleep 0.3 click 1 sleep 1");
  click(desk, 350, 20);
  wait_for(desk, "grep -A1 '^#shot.speed' $F/carom/config.yaml | grep -qx 'shot.speed: 0'");
  wait_for_title(desk, "One");
  wait_for(desk, "xdotool mousemove 270 20 click 1 mousemove 1100 360 sleep 0.2 click 1 sleep 0.2 search "
                 "--name 'One .won. - Carom'");
  quit(desk);
}

WINDOW_TEST(a_level_that_is_written_bit_by_bit_ends_up_whole) {
  Desk *desk = *state;
  start(desk, HALL("One", ""));
  folder_write(desk->folder, "next", HALL("Two", ""));
  folder_run(desk->folder, "cd $F; rm level.yaml; sleep 0.2; for part in 0 1 2 3 4 5 6 7 8 9; do dd if=next "
                           "bs=45 skip=$part count=1; sleep 0.06; done >level.yaml");
  wait_for_title(desk, "Two");
  wait_for_pixel(desk, 640, 300, "r > 150 && b < 60");
  wait_for_pixel(desk, 640, 668, "r < 60");
  quit(desk);
}

int main() {
  const struct CMUnitTest tests[] = {
      window_test(a_player_walks_turns_fires_wins_and_edits_the_level),
      window_test(a_saved_model_is_followed_and_a_broken_one_leaves_the_last),
      window_test(on_a_table_the_pointer_aims_and_the_config_acts_at_once),
      window_test(a_shot_waits_while_the_game_is_paused_or_hidden),
      window_test(a_level_is_built_with_the_mouse_saved_and_won),
      window_test(a_slider_acts_at_once_and_is_saved_in_the_config),
      window_test(a_level_that_is_written_bit_by_bit_ends_up_whole),
  };
  return cmocka_run_group_tests_name("window", tests, nullptr, nullptr);
}
