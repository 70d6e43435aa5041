// Recording an attempt, taking a shot back, and playing it again from its file.
#include "game/attempt.h"
#include "game/camera.h"
#include "game/viewing.h"
#include "level/solution.h"

#include "menu/replays.h"
#include "support/folder.h"

typedef struct {
  Level *level;
  Settings settings;
  Attempt attempt;
  Random random;
} Session;

static void begin(Session *session, const char *path) {
  Problems problems = {};
  *session = (Session){.level = level_load(path, &problems)};
  assert_non_null(session->level);
  problems_clear(&problems);
  const Settings settings = session->settings = level_settings(session->level);
  attempt_begin(&session->attempt, session->level, &settings, simd_best(), nullptr);
}

static void end(Session *session) {
  attempt_end(&session->attempt);
  level_free(session->level);
}

static uint64_t hash_of(const Session *session) { return sim_hash(session->attempt.playback.play->sim); }

static void flail(Session *session, int steps, bool fires) {
  Random *random = &session->random;
  Input input = {.look = session->attempt.playback.play->sim->player.look};
  for (int i = 0; i < steps; i++) {
    if (i % 40 == 0)
      input = input_with_buttons(
          (Input){random_direction(random), input.look, .throttle = random_direction(random).x},
          random_below(random, 64));
    input.look = camera_turned(input.look, random_direction(random).x, random_direction(random).y);
    input.fire = fires && i % 50 == 7;
    attempt_step(&session->attempt, input);
  }
}

static const char *in_folder(Folder *folder, const char *name) {
  return arena_format(&folder->arena, "%s/%s", folder->path, name);
}

FOLDER_TEST(any_play_comes_back_bit_for_bit_with_its_retuning) {
  const char *levels[] = {"levels/04-clockwork.yaml", "levels/06-loading-bay.yaml", "levels/18-the-orrery.yaml",
                          "levels/22-the-junction.yaml"};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    Session session;
    begin(&session, levels[i]);
    flail(&session, 200, true);
    session.settings.shot.speed = 100.0 / 7;
    attempt_retune(&session.attempt, &session.settings);
    flail(&session, 211, true);
    assert_false(reel_is_fair(&session.attempt.reel, session.level));
    assert_true(reel_write(attempt_reel(&session.attempt), in_folder(*state, "a.replay")));
    const Outcome outcome =
        folder_run(*state, "$CAROM sim $F/a.replay --set shot.speed=1 --threads 1 --simd baseline");
    assert_string_equal(outcome.err, "");
    assert_mentions(outcome.out,
                    arena_format(&((Folder *)*state)->arena, "%016llx", (unsigned long long)hash_of(&session)));
    end(&session);
  }
}

TEST(taking_back_a_shot_restores_the_very_state_before_it) {
  Session session;
  begin(&session, "levels/06-loading-bay.yaml");
  Vec3 look;
  assert_false(attempt_take_back(&session.attempt, &look));
  flail(&session, 130, true);
  const uint64_t before = hash_of(&session);
  attempt_step(&session.attempt, (Input){.look = vec3(1, 0, 0), .fire = true});
  flail(&session, 300, false);
  assert_true(attempt_take_back(&session.attempt, &look));
  attempt_catch_up(&session.attempt, INFINITY);
  assert_true(hash_of(&session) == before && session.attempt.playback.play->shots == 3);
  assert_vec3(look, vec3(1, 0, 0), 0);
  flail(&session, 300, true);
  Playback again =
      playback_of_reel(attempt_reel(&session.attempt), session.level, session.settings, simd_best());
  while (playback_step(&again)) continue;
  assert_true(!again.has_diverged && sim_hash(again.play->sim) == hash_of(&session));
  play_destroy(again.play);
  end(&session);
}

// More shots than there are copies, so that both ways of going back are taken, and then fresh copies too.
FOLDER_TEST(in_a_crowd_the_last_shots_come_back_at_once_and_tuning_outlasts_them) {
  folder_write(
      *state, "a.yaml",
      "carom: 1\nview: top\nplayer: {at: [-4, 0]}\nobjects:\n- box: {at: [0, -1, 0], size: [12, 2, 12]}\n"
      "- wall: {points: [[-5, -5], [5, -5], [5, 5], [-5, 5]], closed: true}\n- use: {name: row, at: [-2, -4], "
      "copies: 16, every: [0, 0.5]}\n"
      "groups: {row: [{use: {name: one, copies: 14, every: [0.4, 0]}}], one: [{ball: {at: [0, 0], radius: 0.1, "
      "velocity: [3, 1]}}]}\n");
  Session session;
  begin(&session, in_folder(*state, "a.yaml"));
  for (int round = 0; round < 2; round++) {
    uint64_t before[KEPT_MOMENTS + 2];
    for (int i = 0; i < COUNT_OF(before); i++) {
      flail(&session, 25, false);
      before[i] = hash_of(&session);
      attempt_step(&session.attempt, (Input){.look = vec3(1, 0, 0), .fire = true});
    }
    for (int i = COUNT_OF(before) - 1; i >= 0; i--) {
      assert_true(attempt_take_back(&session.attempt, &(Vec3){}));
      assert_int_equal(attempt_is_behind(&session.attempt), i < 2);
      attempt_catch_up(&session.attempt, INFINITY);
      assert_true(hash_of(&session) == before[i] && session.attempt.playback.play->shots == i);
    }
  }
  flail(&session, 100, true);
  session.settings.bounce.drag = 0.5;
  attempt_retune(&session.attempt, &session.settings);
  assert_true(attempt_take_back(&session.attempt, &(Vec3){}));
  assert_near(session.attempt.playback.play->sim->settings.bounce.drag, 0.5, 0);
  flail(&session, 130, true);
  assert_true(reel_write(attempt_reel(&session.attempt), in_folder(*state, "a.replay")));
  assert_int_equal(folder_run(*state, "$CAROM check $F/a.replay").status, 0);
  end(&session);
}

#define GALLERY(wall)                                                                                          \
  "carom: 1 # mine\nview: top\nplayer: {at: [0, 0]}\nobjects:\n- box: {at: [0, -1, 0], size: [80, 2, 9]}\n- "  \
  "wall: {points: [[" wall ", -4], [" wall ", 4]]}\n- target: {at: [-2, 0.1, 0], radius: 1, bounces: 1}\n"

static void win_the_gallery(Session *session, Folder *folder) {
  folder_write(folder, "a.yaml", GALLERY("30"));
  begin(session, in_folder(folder, "a.yaml"));
  for (int i = 0; i < 6 * STEPS_PER_SECOND; i++)
    attempt_step(&session->attempt, (Input){vec3(i < 9, 0, 0), vec3(1, 0, 0), .fire = i == 10});
  assert_true(reel_write(attempt_reel(&session->attempt), in_folder(folder, "a.replay")) &&
              session->attempt.reel.is_won);
}

FOLDER_TEST(a_replay_of_a_changed_level_says_so_and_stops_where_it_diverges) {
  Session session;
  win_the_gallery(&session, *state);
  end(&session);
  folder_write(*state, "a.yaml", GALLERY("30") "# a remark\n");
  Outcome outcome = folder_run(*state, "$CAROM sim $F/a.replay");
  assert_int_equal(outcome.status, 0);
  assert_mentions(outcome.err, "has changed since this was recorded");
  folder_write(*state, "a.yaml", GALLERY("29"));
  outcome = folder_run(*state, "$CAROM sim $F/a.replay");
  assert_int_equal(outcome.status, 1);
  assert_mentions(outcome.err, "stops at 3.00 s");
}

FOLDER_TEST(a_replay_that_is_cut_short_or_too_new_is_refused_by_line) {
  Session session;
  win_the_gallery(&session, *state);
  end(&session);
  assert_string_equal(
      folder_run(
          *state,
          "cd $F; for size in $(seq 0 97 $(($(wc -c <a.replay) - 2))); do head -c $size a.replay >b.replay; "
          "(cd - >/dev/null; $CAROM check $F/b.replay 2>&1) | grep -q 'b.replay.*error' || echo $size; done")
          .out,
      "");
  assert_mentions(folder_run(*state, "sed -i 's/^carom: 1/carom: 2/' $F/a.replay; $CAROM sim $F/a.replay").err,
                  "a.replay:2:8: error");
}

FOLDER_TEST(a_replay_whose_level_is_a_pipe_is_refused_at_once) {
  const Outcome outcome =
      folder_run(*state, "mkfifo $F/a.yaml; sed \"s|^level: .*|level: $F/a.yaml|\" tests/stored/1.replay "
                         ">$F/a.replay; timeout 20 $CAROM sim $F/a.replay");
  assert_int_equal(outcome.status, 1);
  assert_mentions(outcome.err, "no such file as its level");
}

FOLDER_TEST(a_win_becomes_a_solution_and_its_frames_are_drawn) {
  Folder *folder = *state;
  Session session;
  win_the_gallery(&session, folder);
  assert_string_equal(
      folder_run(folder, "$CAROM render $F/a.replay --frame-rate 1 --size 64x36 --out $F/f.png | wc -l").out,
      "6\n");
  const Transcript actions =
      reel_transcribe(&folder->arena, attempt_reel(&session.attempt), session.level, simd_best());
  assert_in_range(actions.count, 2, 4);
  assert_null(level_write_solution(&folder->arena, session.level, actions.items, actions.count));
  assert_int_equal(
      folder_run(folder, "grep '# mine' $F/a.yaml && $CAROM sim $F/a.yaml --solution | grep '\"won\": *true'")
          .status,
      0);
  end(&session);
}

TEST(a_ghost_wins_whatever_the_player_has_tuned_and_then_leaves) {
  Session session;
  begin(&session, "levels/08-the-echo.yaml");
  session.settings.shot.speed = 1;
  Viewing viewing = viewing_begin(session.level, nullptr, &session.settings, simd_best());
  for (int i = 0; i < 60 * STEPS_PER_SECOND && !viewing_has_left(&viewing); i++) viewing_step(&viewing);
  assert_true(viewing_has_left(&viewing) && !isnan(viewing.playback.play->won_at));
  viewing_end(&viewing);
  end(&session);
}

FOLDER_TEST(old_tries_make_way_but_wins_and_renamed_files_stay) {
  Folder *folder = *state;
  Session session;
  win_the_gallery(&session, folder);
  folder_run(folder,
             "mkdir $F/r; cd $F/r; touch 1999-01-01_00.00.00.000_a_won.replay 1_try.replay; for i in $(seq 100 "
             "%d); do touch 2000-01-01_00.00.00.${i}_a_try.replay; done",
             104 + KEPT_TRIES);
  assert_true(replays_store(in_folder(folder, "r"), attempt_reel(&session.attempt), &(Problems){}));
  const StoredReplays replays = replays_list(&folder->arena, in_folder(folder, "r"));
  assert_int_equal(replays.count, KEPT_TRIES + 3);
  assert_true(replays.items[0].is_won && strcmp(replays.items[0].level, "a") == 0);
  assert_mentions(replays.items[KEPT_TRIES].path, ".105_a_try");
  end(&session);
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(any_play_comes_back_bit_for_bit_with_its_retuning),
      cmocka_unit_test(taking_back_a_shot_restores_the_very_state_before_it),
      folder_test(in_a_crowd_the_last_shots_come_back_at_once_and_tuning_outlasts_them),
      folder_test(a_replay_of_a_changed_level_says_so_and_stops_where_it_diverges),
      folder_test(a_replay_that_is_cut_short_or_too_new_is_refused_by_line),
      folder_test(a_replay_whose_level_is_a_pipe_is_refused_at_once),
      folder_test(a_win_becomes_a_solution_and_its_frames_are_drawn),
      cmocka_unit_test(a_ghost_wins_whatever_the_player_has_tuned_and_then_leaves),
      folder_test(old_tries_make_way_but_wins_and_renamed_files_stay),
  };
  return cmocka_run_group_tests_name("replays", tests, nullptr, nullptr);
}
