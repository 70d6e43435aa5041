// A reel as a YAML file, whose numbers read back exactly.
#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "replay/reel.h"

// What it leaves out is NAN, and stays as it was.
typedef struct {
  int step;
  Vec3 look, move;
  double throttle, buttons;
} StoredBeat;

typedef struct {
  int format, steps, shots;
  bool won, moved;
  Name level, level_hash, last_hash;
  Vec3 head, look;
  LIST(Retuning) settings;
  LIST(StoredBeat) inputs;
  Names hashes;
} StoredReel;

#define STEP(Struct) KEY(Struct, step, KEY_INTEGER, "", BETWEEN(0, REEL_MOST_STEPS), .required = true)

static const Table BEAT_TABLE = {
    "input",
    .keys = KEYS(STEP(StoredBeat), KEY(StoredBeat, look, KEY_TRIPLE, "", {NAN, NAN, NAN}, BETWEEN(-2, 2)),
                 KEY(StoredBeat, move, KEY_TRIPLE, "", {NAN, NAN, NAN}),
                 KEY(StoredBeat, throttle, KEY_NUMBER, "", {NAN}, BETWEEN(-1, 1)),
                 KEY(StoredBeat, buttons, KEY_NUMBER, "", {NAN}, BETWEEN(0, 63))),
    .size = sizeof(StoredBeat), .most = REEL_MOST_STEPS};

static const Table RETUNING_TABLE = {
    "retuning",
    .keys = KEYS(STEP(Retuning), KEY_AS(Retuning, "values", settings, KEY_SETTINGS, "", .required = true)),
    .size = sizeof(Retuning), .most = 50'000};

static void check_reel(Reader *reader, void *target, Mark mark) {
  const StoredReel *reel = target;
  if (!reel->settings.count) READER_ERROR(reader, mark, "this replay needs its first `settings`");
  for (int i = -1; i < reel->inputs.count; i++) {
    const Vec3 look = i < 0 ? reel->look : reel->inputs.items[i].look;
    if (fabs(vec3_length(look) - 1) > 1e-6)
      READER_ERROR(reader, mark, "each `look` of a replay must have a length of 1");
    if (i > 0 && reel->inputs.items[i].step <= reel->inputs.items[i - 1].step)
      READER_ERROR(reader, mark, "a replay's inputs must be in order of `step`");
  }
}

static const Table REEL_TABLE = {
    "replay",
    .keys = KEYS(
        KEY_AS(StoredReel, "carom", format, KEY_INTEGER, "", BETWEEN(1, REEL_FORMAT), .required = true),
        KEY(StoredReel, level, KEY_NAME, "", .required = true),
        KEY(StoredReel, level_hash, KEY_NAME, "", .required = true), KEY(StoredReel, won, KEY_FLAG, ""),
        KEY(StoredReel, moved, KEY_FLAG, ""),
        KEY(StoredReel, shots, KEY_INTEGER, "", BETWEEN(0, REEL_MOST_STEPS)),
        KEY(StoredReel, steps, KEY_INTEGER, "", BETWEEN(0, REEL_MOST_STEPS), .required = true),
        KEY(StoredReel, head, KEY_TRIPLE, "", BETWEEN(-10 * FARTHEST, 10 * FARTHEST), .required = true),
        KEY(StoredReel, look, KEY_TRIPLE, "", .required = true),
        KEY(StoredReel, settings, KEY_LIST, "", .table = &RETUNING_TABLE, .required = true),
        KEY(StoredReel, inputs, KEY_LIST, "", .table = &BEAT_TABLE), KEY(StoredReel, hashes, KEY_NAMES, ""),
        KEY(StoredReel, last_hash, KEY_NAME, "", .required = true)),
    .size = sizeof(StoredReel), .finish = check_reel};

bool reel_is_named(const char *path) { return has_ending(path, ".replay"); }

static uint64_t hash_from(Name name) { return strtoull(name.text, nullptr, 16); }

bool reel_read(Reel *reel, const char *path, Problems *problems) {
  Arena arena = {};
  StoredReel stored = {};
  const bool is_read = read_stored_file(&arena, path, &REEL_TABLE, &stored, problems);
  *reel = (Reel){.arena = arena};
  if (!is_read) return false;
  *reel = (Reel){.arena = arena,
                 .level = stored.level.text,
                 .level_hash = hash_from(stored.level_hash),
                 .head = stored.head,
                 .look = stored.look,
                 .steps = stored.steps,
                 .shots = stored.shots,
                 .is_won = stored.won,
                 .is_moved = stored.moved,
                 .retunings = {stored.settings.items, stored.settings.count, stored.settings.count},
                 .last_hash = hash_from(stored.last_hash)};
  Input input = {.look = stored.look};
  for (int i = 0; i < stored.inputs.count; i++) {
    const StoredBeat *beat = &stored.inputs.items[i];
    input.look = isnan(beat->look.x) ? input.look : beat->look;
    input.move = isnan(beat->move.x) ? input.move : beat->move;
    input.throttle = first_given(beat->throttle, input.throttle);
    input = input_with_buttons(input, (int)first_given(beat->buttons, input_buttons(&input)));
    ARRAY_PUSH(&reel->arena, &reel->beats, (Beat){beat->step, input});
  }
  for (int i = 0; i < stored.hashes.count; i++)
    ARRAY_PUSH(&reel->arena, &reel->hashes, hash_from(stored.hashes.items[i]));
  return true;
}

static void put_vector(FILE *stream, const char *before, Vec3 v) {
  fprintf(stream, "%s[%.17g, %.17g, %.17g]", before, v.x, v.y, v.z);
}

static void put_settings(FILE *stream, Arena *arena, const Reel *reel) {
  fputs("\nsettings:\n", stream);
  for (const Retuning *retuning = reel->retunings.items;
       retuning < reel->retunings.items + reel->retunings.count; retuning++) {
    fprintf(stream, "- {step: %d, values: {", retuning->step);
    for (int i = 0, written = 0; SETTINGS_TABLE.keys[i].name; i++)
      if (retuning->settings.given[i])
        fprintf(stream, "%s%s: %s", written++ ? ", " : "", SETTINGS_TABLE.keys[i].name,
                key_value_text(arena, &SETTINGS_TABLE.keys[i], &retuning->settings.values));
    fputs("}}\n", stream);
  }
}

static void put_inputs(FILE *stream, const Reel *reel) {
  Input last = {.look = reel->look};
  fputs(reel->beats.count ? "inputs:\n" : "", stream);
  for (int i = 0; i < reel->beats.count; last = reel->beats.items[i++].input) {
    const Input *input = &reel->beats.items[i].input;
    fprintf(stream, "- {step: %d", reel->beats.items[i].step);
    if (!vec3_is_zero(vec3_sub(input->look, last.look))) put_vector(stream, ", look: ", input->look);
    if (!vec3_is_zero(vec3_sub(input->move, last.move))) put_vector(stream, ", move: ", input->move);
    if (input->throttle != last.throttle) fprintf(stream, ", throttle: %.17g", input->throttle);
    if (input_buttons(input) != input_buttons(&last)) fprintf(stream, ", buttons: %d", input_buttons(input));
    fputs("}\n", stream);
  }
}

// The last hash comes last, so that a file that has been cut short does not read.
bool reel_write(const Reel *reel, const char *path) {
  Arena arena = {};
  char *text;
  size_t size;
  FILE *stream = open_memstream(&text, &size);
  if (!stream) return false;
  fprintf(stream,
          "# A replay for Carom.\ncarom: %d\nlevel: %s\nlevel_hash: 0x%016" PRIx64
          "\nwon: %s\nshots: %d\nsteps: %d\nmoved: %s",
          REEL_FORMAT, text_quoted(&arena, reel->level), reel->level_hash, reel->is_won ? "true" : "false",
          reel->shots, reel->steps, reel->is_moved ? "true" : "false");
  put_vector(stream, "\nhead: ", reel->head);
  put_vector(stream, "\nlook: ", reel->look);
  put_settings(stream, &arena, reel);
  put_inputs(stream, reel);
  fputs("hashes: [", stream);
  for (int i = 0; i < reel->hashes.count; i++)
    fprintf(stream, "%s0x%016" PRIx64, i ? ", " : "", reel->hashes.items[i]);
  fprintf(stream, "]\nlast_hash: 0x%016" PRIx64 "\n", reel->last_hash);
  const bool is_written =
      fclose(stream) == 0 && file_make_parents(&arena, path) && file_replace(path, (FileContents){text, size});
  free(text);
  arena_free(&arena);
  return is_written;
}
