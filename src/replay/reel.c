#include "replay/reel.h"

Reel reel_begin(const Sim *sim) {
  Reel reel = {.level_hash = level_hash(sim->level),
               .head = without_negative_zero(sim->player.head),
               .look = sim->player.look};
  reel.level = arena_format(&reel.arena, "%s", sim->level->path);
  reel_add_retuning(&reel, &sim->settings);
  return reel;
}

void reel_free(Reel *reel) {
  arena_free(&reel->arena);
  *reel = (Reel){};
}

static bool is_same_input(const Input *a, const Input *b) {
  return vec3_is_zero(vec3_sub(a->move, b->move)) && vec3_is_zero(vec3_sub(a->look, b->look)) &&
         a->throttle == b->throttle && input_buttons(a) == input_buttons(b);
}

Input reel_add_input(Reel *reel, Input input) {
  input.move = without_negative_zero(input.move);
  input.look = without_negative_zero(input.look);
  input.throttle += 0.0;
  const bool is_news = !reel->beats.count || input.fire ||
                       !is_same_input(&input, &reel->beats.items[reel->beats.count - 1].input);
  if (is_news && !reel_is_full(reel)) ARRAY_PUSH(&reel->arena, &reel->beats, (Beat){reel->steps, input});
  return input;
}

void reel_add_retuning(Reel *reel, const Settings *settings) {
  Retuning retuning = {reel->steps, {.values = *settings}};
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++)
    retuning.settings.given[i] = !SETTINGS_TABLE.keys[i].personal;
  if (!reel_is_full(reel)) ARRAY_PUSH(&reel->arena, &reel->retunings, retuning);
}

void reel_add_outcome(Reel *reel, const Sim *sim) {
  if (reel_is_full(reel)) return;
  if (++reel->steps % STEPS_PER_SECOND == 0) ARRAY_PUSH(&reel->arena, &reel->hashes, sim_hash(sim));
}

bool reel_cut_last_shot(Reel *reel) {
  int shot = reel->beats.count - 1;
  while (shot >= 0 && !reel->beats.items[shot].input.fire) shot--;
  if (shot < 0 || reel_is_full(reel)) return false;
  reel->steps = reel->beats.items[shot].step;
  reel->beats.count = shot;
  reel->hashes.count = reel->steps / STEPS_PER_SECOND;
  while (reel->retunings.items[reel->retunings.count - 1].step > reel->steps) reel->retunings.count--;
  return true;
}

Settings reel_settings(const Reel *reel, Settings own) {
  settings_override(&own, &reel->retunings.items[0].settings);
  return own;
}

void reel_retune(const Reel *reel, ReelCursor *cursor, Sim *sim) {
  for (; cursor->retuning + 1 < reel->retunings.count &&
         reel->retunings.items[cursor->retuning + 1].step <= sim->balls.step;
       cursor->retuning++) {
    Settings settings = sim->settings;
    settings_override(&settings, &reel->retunings.items[cursor->retuning + 1].settings);
    sim_retune(sim, &settings);
  }
}

Input reel_input(const Reel *reel, ReelCursor *cursor, Sim *sim) {
  reel_retune(reel, cursor, sim);
  while (cursor->beat < reel->beats.count && reel->beats.items[cursor->beat].step <= sim->balls.step)
    cursor->beat++;
  return cursor->beat ? reel->beats.items[cursor->beat - 1].input : (Input){.look = reel->look};
}

bool reel_agrees(const Reel *reel, const Sim *sim) {
  const int64_t step = sim->balls.step, second = step / STEPS_PER_SECOND;
  if (step == reel->steps && reel->last_hash) return sim_hash(sim) == reel->last_hash;
  return step % STEPS_PER_SECOND != 0 || second < 1 || second > reel->hashes.count ||
         sim_hash(sim) == reel->hashes.items[second - 1];
}

bool reel_is_fair(const Reel *reel, const Level *level) {
  const Settings own = level_settings(level);
  bool is_fair = !reel->is_moved;
  for (int i = 0; is_fair && i < reel->retunings.count; i++) {
    const Settings used = settings_of(&reel->retunings.items[i].settings);
    is_fair = settings_same_physics(&used, &own);
  }
  return is_fair;
}
