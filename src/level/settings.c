#include "level/settings.h"

#include <string.h>
#include <strings.h>

#define SETTING(...) KEY(Settings, __VA_ARGS__)
#define OWN(...) KEY(Settings, __VA_ARGS__, .personal = true)
#define BINDING(name, deed, usual, help)                                                                       \
  KEY_AS(                                                                                                      \
      Settings, "keys." name, keys[DEED_##deed], KEY_WORD, help, {BUTTON_##usual}, .words = BUTTON_NAMES,      \
      .words_summary =                                                                                         \
          "a key such as W, SPACE, LSHIFT, COMMA, F5 or KP_1; mouse-left, -middle, -right, -4 or -5; or none", \
      .personal = true)
#define PAD_BINDING(name, deed, usual, help)                                                                   \
  KEY_AS(Settings, "pad." name, pad.buttons[DEED_##deed], KEY_WORD, help, {PAD_##usual},                       \
         .words = PAD_BUTTON_NAMES, .personal = true)

const Table SETTINGS_TABLE = {
    "setting",
    .keys = KEYS(
        SETTING(bounce.restitution, KEY_NUMBER,
                "e in r = d - (1 + e)(d.n)n: 0 is dead, 1 is elastic, and more adds speed", {1}, BETWEEN(0, 2)),
        SETTING(bounce.friction, KEY_NUMBER,
                "share of the speed along a wall that a bounce takes away; it also brakes a rolling ball",
                BETWEEN(0, 1)),
        SETTING(bounce.drag, KEY_NUMBER, "speed falls as exp(-drag t)", BETWEEN(0, 100)),
        SETTING(bounce.between_balls, KEY_FLAG, "balls hit each other", {true}),
        SETTING(shot.speed, KEY_NUMBER, "of a fired ball, in metres a second", {12}, BETWEEN(0, FASTEST_BALL)),
        SETTING(shot.radius, KEY_NUMBER, "of a fired ball, in metres", {0.1}, BETWEEN(0.001, 10)),
        SETTING(shot.bounces, KEY_INTEGER, "a fired ball ends at this bounce", {4}, BETWEEN(0, 1000000)),
        SETTING(shot.seconds, KEY_NUMBER, "a fired ball ends after this long", {6}, POSITIVE),
        SETTING(aim.muzzle, KEY_TRIPLE,
                "metres right, up and forward of the head; the barrel is parallel to the view",
                {0.2, -0.15, 0.3}, BETWEEN(-10, 10)),
        SETTING(aim.preview, KEY_INTEGER, "the path ahead is shown up to this bounce; 0 hides it", {2},
                BETWEEN(0, 100)),
        SETTING(reticle.radius, KEY_NUMBER, "of the sphere around the head that the reticle lies on", {1},
                .above_low = true, .high = 1000),
        SETTING(reticle.point_tau, KEY_NUMBER,
                "share of the remaining way that the reticle moves in 1/60 s; 1 turns smoothing off", {0.5},
                .above_low = true, .high = 1),
        SETTING(reticle.normal_tau, KEY_NUMBER, "the same for the way that it faces", {0.5}, .above_low = true,
                .high = 1),
        SETTING(reticle.on_miss, KEY_WORD,
                "with nothing in the line of fire, follow the barrel or hold the last direction",
                WORDS("follow", "hold")),
        SETTING(reticle.filter, KEY_WORD,
                "the second smooths more when the aim is slow, and less when it is quick",
                WORDS("low-pass", "one-euro")),
        SETTING(reticle.min_cutoff, KEY_NUMBER, "of the one-euro filter when the aim is still, in hertz", {2},
                .above_low = true, .high = 100),
        SETTING(reticle.beta, KEY_NUMBER, "hertz that its cutoff gains for each degree a second", {0.2},
                BETWEEN(0, 10)),
        SETTING(reticle.at_depth, KEY_FLAG,
                "the reticle lies as far off as what it covers, and not on the sphere; it shows in stereo"),
        SETTING(player.speed, KEY_NUMBER, "of walking, in metres a second", {4.5}, BETWEEN(0, 25)),
        SETTING(player.jump, KEY_NUMBER, "height of a jump, in metres", {1}, BETWEEN(0, 20)),
        SETTING(player.gravity, KEY_NUMBER, "on the player; a level's `gravity` is for balls", {18},
                BETWEEN(0, 200)),
        SETTING(mouse.sensitivity, KEY_NUMBER, "degrees of turn for each count of the mouse", {0.12},
                .above_low = true, .high = 10, .personal = true),
        SETTING(mouse.invert, KEY_FLAG, "pushing the mouse away looks down", .personal = true),
        SETTING(picture.fov, KEY_NUMBER, "vertical field of view in play, in degrees", {65}, BETWEEN(10, 140),
                .personal = true),
        SETTING(picture.quality, KEY_WORD,
                "the range within which the 3D picture's resolution adapts, and what it leaves out",
                {QUALITY_HIGH}, WORDS("low", "medium", "high", "ultra"), .personal = true),
        SETTING(picture.frame_rate, KEY_INTEGER, "the most frames a second; 0 follows the display",
                BETWEEN(0, 1000), .personal = true),
        OWN(picture.full_screen, KEY_FLAG, "fills the display"),
        OWN(picture.stereo, KEY_WORD, "a picture for each eye; an anaglyph is for red and cyan glasses",
            WORDS("off", "side-by-side", "anaglyph")),
        OWN(picture.eye_distance, KEY_NUMBER, "for stereo, in metres", {0.064}, BETWEEN(0, 0.3)),
        OWN(sound.volume, KEY_NUMBER, "of everything", {0.8}, BETWEEN(0, 1)),
        OWN(sound.effects, KEY_NUMBER, "of shots, bounces, targets and trains", {1}, BETWEEN(0, 1)),
        OWN(sound.ambience, KEY_NUMBER, "of the wind, and of each world's hum", {0.6}, BETWEEN(0, 1)),
        OWN(access.language, KEY_WORD, "of the game's words; `auto` follows the system",
            WORDS("auto", "en", "ja")),
        OWN(access.text_size, KEY_NUMBER, "of the HUD and the menus", {1}, BETWEEN(0.75, 2)),
        OWN(access.game_speed, KEY_NUMBER, "slows everything down; results still count", {1}, BETWEEN(0.25, 1)),
        OWN(access.reduced_motion, KEY_FLAG,
            "no sparks, pulsing or shimmer, and no tipping of the view on a train"),
        OWN(access.symbols, KEY_FLAG, "marks hazards and materials with signs, as well as by colour", {true}),
        OWN(pad.sensitivity, KEY_NUMBER, "degrees a second with the right stick fully over", {140},
            BETWEEN(10, 720)),
        OWN(pad.invert, KEY_FLAG, "pushing the right stick away looks down"),
        OWN(pad.dead_zone, KEY_NUMBER, "the share of a stick's travel that does nothing", {0.15},
            BETWEEN(0, 0.8)),
        OWN(pad.rumble, KEY_NUMBER, "its strength", {1}, BETWEEN(0, 1)),
        PAD_BINDING("fire", FIRE, RIGHT_TRIGGER, "fires"),
        PAD_BINDING("use", USE, X, "throws a lever, boards a train, and works flippers"),
        PAD_BINDING("jump", JUMP, A, "jumps, flies up, and brakes"),
        PAD_BINDING("sink", SINK, LEFT_TRIGGER, "flies down"),
        PAD_BINDING("switch", SWITCH, RIGHT_SHOULDER, "throws the switch ahead"),
        PAD_BINDING("rerail", RERAIL, DOWN, "puts derailed trains back"),
        PAD_BINDING("camera", CAMERA, LEFT_SHOULDER, "swaps the cameras"),
        PAD_BINDING("restart", RESTART, BACK, "restarts"),
        PAD_BINDING("take_back", TAKE_BACK, B, "takes back the last shot"),
        PAD_BINDING("hint", HINT, Y, "shows the solution"),
        PAD_BINDING("slower", SLOWER, LEFT, "halves the speed of a replay or the lab"),
        PAD_BINDING("faster", FASTER, RIGHT, "doubles it"),
        PAD_BINDING("freeze", FREEZE, UP, "stops and starts it"),
        PAD_BINDING("step", STEP, RIGHT_STICK, "runs one step of it"),
        BINDING("fire", FIRE, MOUSE_LEFT, "fires"), BINDING("fire_too", FIRE_TOO, F, "fires as well"),
        BINDING("use", USE, E, "throws a lever, boards a train, and works flippers"),
        BINDING("use_too", USE_TOO, MOUSE_RIGHT, "does that as well"),
        BINDING("forward", FORWARD, W, "walks forward, and opens the throttle"),
        BINDING("back", BACK, S, "walks back, and reverses"), BINDING("left", LEFT, A, "walks left"),
        BINDING("right", RIGHT, D, "walks right"), BINDING("aim_up", AIM_UP, UP, "aims higher"),
        BINDING("aim_down", AIM_DOWN, DOWN, "aims lower"),
        BINDING("aim_left", AIM_LEFT, LEFT, "aims to the left"),
        BINDING("aim_right", AIM_RIGHT, RIGHT, "aims to the right"),
        BINDING("jump", JUMP, SPACE, "jumps, flies up, and brakes"), BINDING("sink", SINK, C, "flies down"),
        BINDING("switch", SWITCH, Q, "throws the switch ahead"),
        BINDING("rerail", RERAIL, G, "puts derailed trains back"),
        BINDING("camera", CAMERA, TAB, "swaps the cameras"), BINDING("restart", RESTART, R, "restarts"),
        BINDING("take_back", TAKE_BACK, Z, "takes back the last shot"),
        BINDING("hint", HINT, H, "shows the solution"),
        BINDING("overlay", OVERLAY, O, "shows the physics, and then the marching"),
        BINDING("raw_aim", RAW_AIM, X, "shows the aim without its filter"),
        BINDING("slower", SLOWER, MINUS, "halves the speed of a replay or the lab"),
        BINDING("faster", FASTER, EQUALS, "doubles it"), BINDING("freeze", FREEZE, P, "stops and starts it"),
        BINDING("step", STEP, PERIOD, "runs one step of it"),
        BINDING("keep", KEEP, K, "stores a winning run as the level's solution"),
        BINDING("help", HELP, F3, "shows the controls"),
        BINDING("full_screen", FULL_SCREEN, F11, "fills the display, or stops"),
        BINDING("screenshot", SCREENSHOT, F12, "saves a picture")),
};

Settings settings_default() {
  Settings settings = {};
  table_set_defaults(&SETTINGS_TABLE, &settings);
  return settings;
}

void settings_override(Settings *settings, const Overrides *overrides) {
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    const Key *key = &SETTINGS_TABLE.keys[i];
    if (overrides->given[i])
      memcpy((char *)settings + key->offset, (const char *)&overrides->values + key->offset,
             key_value_size(key));
  }
}

void settings_take_personal(Settings *settings, const Settings *from) {
  Overrides personal = {.values = *from};
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) personal.given[i] = SETTINGS_TABLE.keys[i].personal;
  settings_override(settings, &personal);
}

bool settings_same_physics(const Settings *a, const Settings *b) {
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    const bool is_physics = !key->personal && strncmp(key->name, "reticle.", strlen("reticle.")) != 0 &&
                            key->offset != offsetof(Settings, aim.preview);
    if (is_physics &&
        memcmp((const char *)a + key->offset, (const char *)b + key->offset, key_value_size(key)) != 0)
      return false;
  }
  return true;
}

typedef struct {
  Reader *reader;
  Overrides *overrides;
  bool in_level;
  const char *group; // with its dot, or ""
  const Node **given_in;
  const Node *group_map, *group_in; // the group's own entries count as standing where the group does
} Reading;

static bool is_group(const char *name) {
  size_t length = strlen(name);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++)
    if (strncasecmp(key->name, name, length) == 0 && key->name[length] == '.') return true;
  return false;
}

static void report_unknown_setting(Reader *reader, Mark mark, const char *name, bool has_keys) {
  Guess guess = {.written = name};
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    const char *dot = strchr(key->name, '.');
    guess_consider(&guess, has_keys ? arena_format(reader->arena, "%.*s", (int)(dot - key->name), key->name)
                                    : key->name);
    if (same_word(dot + 1, name)) guess = (Guess){name, key->name, 0};
  }
  report_unknown(reader, mark, "setting", guess);
}

static void read_setting(Reading *reading, const Node *map, Mark mark, int index, const Node *value) {
  const Key *key = &SETTINGS_TABLE.keys[index];
  if (reading->given_in[index] == map) READER_ERROR(reading->reader, mark, "`%s` is given twice", key->name);
  if (reading->given_in[index]) return;
  reading->given_in[index] = map;
  if (reading->in_level && key->personal)
    READER_ERROR(reading->reader, mark, "`%s` is the player's own choice, so a level cannot set it", key->name);
  else if (read_key(reading->reader, key, value, &reading->overrides->values))
    reading->overrides->given[index] = true;
  reading->overrides->lines[index] = mark.line;
}

static void read_entry(void *context, const Node *map, const Node *key, const Node *value) {
  Reading *reading = context;
  Reader *reader = reading->reader;
  const char *name = arena_format(reader->arena, "%s%s", reading->group, key->text);
  if (!reading->in_level && same_word(name, "carom")) {
    read_key(reader, &(Key){"carom", .type = KEY_INTEGER, BETWEEN(1, CONFIG_FORMAT)}, value, &(int){});
    return;
  }
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    if (!same_word(SETTINGS_TABLE.keys[i].name, name)) continue;
    read_setting(reading, map == reading->group_map ? reading->group_in : map, key->mark, i, value);
    return;
  }
  Reading inner = {reader,
                   reading->overrides,
                   reading->in_level,
                   arena_format(reader->arena, "%s.", name),
                   reading->given_in,
                   value,
                   map};
  if (!is_group(name))
    report_unknown_setting(reader, key->mark, name, value->kind == NODE_MAP && !*reading->group);
  else if (value->kind == NODE_MAP) read_entries(reader, value, read_entry, &inner);
  else READER_ERROR(reader, value->mark, "`%s` is a group of settings, and needs a map of them", name);
}

bool overrides_read(Reader *reader, const Node *node, bool in_level, Overrides *overrides) {
  if (node->kind != NODE_MAP)
    return READER_ERROR(reader, node->mark, "settings are a map, such as `bounce.restitution: 0.9`");
  int failures = reader->failures;
  const Node *given_in[MOST_SETTINGS] = {};
  read_entries(reader, node, read_entry,
               &(Reading){reader, overrides, in_level, "", given_in, nullptr, nullptr});
  return reader->failures == failures;
}

bool overrides_parse(const char *path, FileContents contents, Problems *problems, Overrides *overrides) {
  Arena arena = {};
  const Node *root = document_parse(&arena, path, contents, problems);
  Reader reader = {.arena = &arena, .problems = problems};
  const bool fine = root && (root->kind == NODE_EMPTY || (read_format(&reader, root, CONFIG_FORMAT) &&
                                                          overrides_read(&reader, root, false, overrides)));
  problems_quote(problems, path, contents);
  arena_free(&arena);
  return fine;
}

bool overrides_read_file(const char *path, Problems *problems, Overrides *overrides) {
  Arena arena = {};
  const FileContents contents = document_read(&arena, path, problems);
  const bool fine = contents.bytes && overrides_parse(path, contents, problems, overrides);
  arena_free(&arena);
  return fine;
}

bool overrides_read_assignment(const char *assignment, Problems *problems, Overrides *overrides) {
  Arena arena = {};
  Mark mark = {arena_format(&arena, "--set %s", assignment), 0, 0};
  int length = (int)strcspn(assignment, "= ");
  const char *text = strchr(assignment, '=');
  const Node *value =
      text ? document_parse(&arena, mark.source, (FileContents){text + 1, strlen(text + 1)}, problems)
           : nullptr;
  if (!text) problems_error(problems, mark, "write it as key=value");
  Node key = {.kind = NODE_TEXT, .mark = mark, .text = arena_format(&arena, "%.*s", length, assignment)};
  Node map = {
      .kind = NODE_MAP, .count = 2, .mark = mark, .text = "", .children = (const Node *[]){&key, value}};
  bool fine = value && overrides_read(&(Reader){.arena = &arena, .problems = problems}, &map, false, overrides);
  if (text) problems_quote(problems, mark.source, (FileContents){text + 1, strlen(text + 1)});
  arena_free(&arena);
  return fine;
}

const char *setting_help(Arena *arena, const Key *key) {
  return key->type == KEY_FLAG ? key->help
                               : arena_format(arena, "%s (%s)", key->help, key_range_text(arena, key));
}

void settings_write_template(FILE *stream) {
  Arena arena = {};
  fputs("# Carom's settings. To change one, take the # from its line and save: the running game follows.\n",
        stream);
  fprintf(stream, "carom: %d\n", CONFIG_FORMAT);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    fprintf(stream, "\n## %s\n#%s: %s\n", setting_help(&arena, key), key->name, key_default_text(&arena, key));
  }
  arena_free(&arena);
}
