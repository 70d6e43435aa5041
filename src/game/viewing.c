#include "game/viewing.h"

#include "sim/preview.h"

// In seconds: for a ghost to aim before it starts, and for any win to be seen.
constexpr double GHOST_PAUSE = 1.2;
constexpr double AFTERGLOW = 1.5;
constexpr double GAZE_SECONDS = 0.18;

// Of the camera behind the head, in metres.
constexpr double BEHIND = 2.6;
constexpr double ABOVE = 0.7;
constexpr double BESIDE = 0.9;
constexpr double CAMERA_RADIUS = 0.15;

static Playback playback_of_ghost(const Level *level, const Settings *own, Simd simd) {
  Settings settings = level_settings(level);
  settings_take_personal(&settings, own);
  settings.aim.preview = preview_whole_shot(&settings);
  Play *play = play_create(level, &settings, simd);
  play->is_ghost = true;
  return (Playback){play, .steps = llround(script_duration(level, &settings) * STEPS_PER_SECOND),
                    .scripted = true};
}

Viewing viewing_begin(const Level *level, const Reel *reel, const Settings *own, Simd simd) {
  const Playback playback =
      reel ? playback_of_reel(reel, level, *own, simd) : playback_of_ghost(level, own, simd);
  return (Viewing){playback, reel && reel->level_hash != level_hash(level),
                   level->view == VIEW_TOP ? SEAT_ABOVE
                   : reel                  ? SEAT_PLAYER
                                           : SEAT_BEHIND,
                   .gaze = playback.play->look};
}

void viewing_end(Viewing *viewing) {
  play_destroy(viewing->playback.play);
  *viewing = (Viewing){};
}

bool viewing_is_over(const Viewing *viewing) { return playback_is_over(&viewing->playback); }

bool viewing_has_left(const Viewing *viewing) {
  return viewing->playback.play->is_ghost && viewing_is_over(viewing);
}

void viewing_step(Viewing *viewing) {
  Playback *playback = &viewing->playback;
  viewing->waited += STEP_SECONDS;
  if (!playback->play->is_ghost || viewing->waited >= GHOST_PAUSE) playback_step(playback);
  playback->steps =
      (int64_t)fmin((double)playback->steps, (playback->play->won_at + AFTERGLOW) * STEPS_PER_SECOND);
}

// A solution turns in an instant, so its ghost turns beforehand, to where it will look next.
static Vec3 ghost_look(const Playback *playback) {
  const Sim *sim = playback->play->sim;
  const Level *level = sim->level;
  for (int i = playback->script.next;
       i < level->solution.count && level->solution.items[i].time < sim_time(sim) + GHOST_PAUSE; i++)
    if (!isnan(level->solution.items[i].look_at.x))
      return vec3_unit_or(vec3_sub(level->solution.items[i].look_at, sim->player.head), sim->player.look);
  return sim->player.look;
}

void viewing_frame(Viewing *viewing, double seconds, double behind) {
  Play *play = viewing->playback.play;
  const Vec3 look = play->is_ghost ? ghost_look(&viewing->playback) : play->sim->player.look;
  viewing->gaze = vec3_unit_or(vec3_mix(viewing->gaze, look, 1 - exp(-seconds / GAZE_SECONDS)), look);
  play_frame(play, play->is_ghost ? viewing->gaze : look, seconds, behind);
}

// It stops short of whatever is behind the head.
static Vec3 eye_behind(const Viewing *viewing) {
  const Play *play = viewing->playback.play;
  const Vec3 back =
      vec3_along(vec3_along(vec3(0, ABOVE, 0), viewing->gaze, -BEHIND), vec3_side(viewing->gaze), BESIDE);
  int space = play->sim->player.space;
  return vec3_along(
      play->head, back,
      query_cast(&play->sim->course, (Line){play->head, back}, CAMERA_RADIUS, 1, &space).touch.time);
}

Vantage viewing_vantage(const Viewing *viewing, double aspect) {
  const Play *play = viewing->playback.play;
  const double fov = play->sim->settings.picture.fov;
  if (viewing->seat == SEAT_FREE)
    return camera_looking(play, CAMERA_OF_LEVEL, viewing->eye, viewing->look, fov);
  if (viewing->seat == SEAT_BEHIND)
    return camera_looking(play, CAMERA_OF_LEVEL, eye_behind(viewing), viewing->gaze, fov);
  return camera_vantage(play, viewing->seat == SEAT_ABOVE ? CAMERA_TOP : CAMERA_FIRST_PERSON, aspect);
}

void viewing_next_seat(Viewing *viewing) {
  viewing->seat = (viewing->seat + 1) % SEAT_COUNT;
  viewing->eye = eye_behind(viewing);
  viewing->look = viewing->gaze;
}
