// What the player has stored outlives a crash, a full disk, damage, and a second copy of the game.
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/progress.h"
#include "level/tuning.h"
#include "replay/reel.h"
#include "support/folder.h"

static const char *path_in(Folder *folder) {
  return arena_format(&folder->arena, "%s/progress.yaml", folder->path);
}

static bool add(Progress *progress, const char *level, int shots, double seconds) {
  Problems problems = {};
  const bool is_best =
      progress_add(progress, (Record){{.text = level}, shots, seconds}, &problems) && !problems.errors;
  problems_clear(&problems);
  return is_best;
}

static int stored_shots(Folder *folder, const char *level) {
  Problems problems = {};
  Progress progress = progress_open(path_in(folder), &problems);
  assert_int_equal(problems.errors, 0);
  const Record *record = progress_find(&progress, level);
  const int shots = record ? record->shots : -1;
  progress_close(&progress);
  return shots;
}

FOLDER_TEST(the_best_result_stays_whichever_copy_of_the_game_made_it) {
  const char *odd = "/a: \"b\" #猫\n\u2028 \uffff.yaml";
  Progress one = progress_open(path_in(*state), &(Problems){}),
           other = progress_open(path_in(*state), &(Problems){});
  assert_true(add(&one, odd, 4, 9) && add(&one, odd, 4, 8) && add(&one, odd, 3, 20) && !add(&one, odd, 4, 1));
  assert_true(add(&other, "b", 1, 1) && !add(&other, odd, 3, 21));
  assert_true(stored_shots(*state, odd) == 3 && stored_shots(*state, "b") == 1);
  assert_true(record_stars(progress_find(&one, odd), 3) == 3 &&
              record_stars(progress_find(&one, odd), 1) == 2 && record_stars(progress_find(&one, odd), 0) == 1);
  progress_close(&one);
  progress_close(&other);
}

FOLDER_TEST(an_unreadable_file_is_set_aside_whole_and_reported) {
  const char *texts[] = {"carom: 1\nbest: [{level: a, sho", "carom: 99\nbest: []\n", "", "\xff\xfe\x01"};
  Folder *folder = *state;
  for (int i = 0; i < COUNT_OF(texts); i++) {
    folder_write(folder, "progress.yaml", texts[i]);
    Problems problems = {};
    Progress progress = progress_open(path_in(folder), &problems);
    assert_true(problems.errors > 1 && add(&progress, "a", 2, 1));
    assert_mentions(problems.list.items[problems.list.count - 1].text, "set aside");
    assert_string_equal(folder_run(folder, "cat $F/progress.yaml.unreadable-%d", i + 1).out, texts[i]);
    assert_int_equal(stored_shots(folder, "a"), 2);
    problems_clear(&problems);
    progress_close(&progress);
  }
}

// These files are never changed: a new format adds its own beside them.
FOLDER_TEST(what_each_format_stored_still_opens_whole) {
  Problems problems = {};
  folder_run(*state, "cp tests/stored/1-progress.yaml $F/progress.yaml");
  Progress progress = progress_open(path_in(*state), &problems);
  Tuning tuning = {.config_path = "tests/stored/1-config.yaml"};
  Reel reel = {};
  assert_true(tuning_read_config(&tuning, &problems) && reel_read(&reel, "tests/stored/1.replay", &problems) &&
              !problems.errors);
  const Settings settings = tuning_settings(&tuning, nullptr);
  assert_true(settings.shot.speed == 9 && settings.reticle.normal_tau == 0.25 &&
              settings.keys[DEED_FIRE] == BUTTON_SPACE &&
              settings.pad.buttons[DEED_FIRE] == PAD_RIGHT_SHOULDER);
  assert_true(reel.is_won && reel.steps == 523 && reel.beats.count == 7 && reel.hashes.count == 4 &&
              reel.beats.items[5].input.fire);
  assert_true(progress.records.count == 1 && progress_find(&progress, reel.level)->seconds == 3.24);
  reel_free(&reel);
  progress_close(&progress);
}

// With a limit on the size of files, a write either kills the process half way, or fails as on a full disk.
static int write_with_no_room(Folder *folder, bool is_killed) {
  const pid_t child = fork();
  if (!child) {
    Progress progress = progress_open(path_in(folder), &(Problems){});
    Tuning tuning = {.config_path = arena_format(&folder->arena, "%s/config.yaml", folder->path)};
    Problems problems = {};
    overrides_read_assignment("sound.volume=0.1", &problems, &tuning.config);
    signal(SIGXFSZ, is_killed ? SIG_DFL : SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, 10});
    _exit(add(&progress, "b", 1, 1) || tuning_save_config(&tuning, &problems));
  }
  int status;
  waitpid(child, &status, 0);
  return status;
}

FOLDER_TEST(a_kill_in_mid_write_or_a_full_disk_loses_nothing) {
  Progress progress = progress_open(path_in(*state), &(Problems){});
  assert_true(add(&progress, "a", 2, 1));
  progress_close(&progress);
  folder_write(*state, "config.yaml", "# mine\nsound.volume: 0.5\n");
  assert_int_equal(WTERMSIG(write_with_no_room(*state, true)), SIGXFSZ);
  assert_int_equal(write_with_no_room(*state, false), 0);
  assert_true(stored_shots(*state, "a") == 2 && stored_shots(*state, "b") == -1);
  assert_string_equal(folder_run(*state, "cat $F/config.yaml").out, "# mine\nsound.volume: 0.5\n");
}

FOLDER_TEST(every_command_reports_a_full_disk) {
  const char *commands[] = {"sim $L --seconds 0 >/dev/full",
                            "sim $L --seconds 0 --wav $F/full",
                            "render $L --size 8x8 --out $F/full",
                            "render $L --size 8x8 --out $F/a.png --depth $F/full",
                            "bench $L --frames 1 --size 8x8 >/dev/full",
                            "keys >/dev/full",
                            "schema >/dev/full",
                            "config >/dev/full",
                            "--help >/dev/full"};
  folder_run(*state, "ln -s /dev/full $F/full; echo 'carom: 1' >$F/a.yaml");
  for (int i = 0; i < COUNT_OF(commands); i++) {
    const Outcome outcome = folder_run(*state, "L=$F/a.yaml; $CAROM %s", commands[i]);
    assert_that(outcome.status == 1 && strstr(outcome.err, "No space left"), "%s: %s", commands[i],
                outcome.err);
  }
  assert_string_equal(
      folder_run(*state,
                 "(trap '' XFSZ; ulimit -f 0; $CAROM new $F/b 2>/dev/null; echo $?) | cat; ls $F/b.yaml")
          .out,
      "1\n");
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(the_best_result_stays_whichever_copy_of_the_game_made_it),
      folder_test(an_unreadable_file_is_set_aside_whole_and_reported),
      folder_test(what_each_format_stored_still_opens_whole),
      folder_test(a_kill_in_mid_write_or_a_full_disk_loses_nothing),
      folder_test(every_command_reports_a_full_disk),
  };
  return cmocka_run_group_tests_name("saves", tests, nullptr, nullptr);
}
