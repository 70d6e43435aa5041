// The constants that people tune. Later wins: the defaults, the user's config, the level, the command line.
#pragma once

#include "geom/reticle.h"
#include "level/buttons.h"
#include "level/reader.h"

constexpr double FASTEST_BALL = 1e4;

typedef enum { ON_MISS_FOLLOW, ON_MISS_HOLD } OnMiss;
typedef enum { FILTER_LOW_PASS, FILTER_ONE_EURO } FilterKind;
typedef enum { STEREO_OFF, STEREO_SIDE_BY_SIDE, STEREO_ANAGLYPH } Stereo;
typedef enum { TONGUE_AUTO, TONGUE_ENGLISH, TONGUE_JAPANESE } Tongue;
typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_ULTRA } Quality;

typedef struct {
  struct {
    double restitution, friction, drag;
    bool between_balls;
  } bounce;
  struct {
    double speed, radius, seconds;
    int bounces;
  } shot;
  struct {
    Vec3 muzzle;
    int preview;
  } aim;
  struct {
    double radius, point_tau, normal_tau;
    OnMiss on_miss;
    FilterKind filter;
    double min_cutoff, beta;
    bool at_depth;
  } reticle;
  struct {
    double speed, jump, gravity;
  } player;
  struct {
    double sensitivity;
    bool invert;
  } mouse;
  struct {
    double fov;
    Quality quality;
    int frame_rate;
    bool full_screen;
    Stereo stereo;
    double eye_distance;
  } picture;
  struct {
    double volume, effects, ambience;
  } sound;
  struct {
    Tongue language;
    double text_size, game_speed;
    bool reduced_motion, symbols;
  } access;
  struct {
    double sensitivity, dead_zone, rumble;
    bool invert;
    PadButton buttons[PAD_DEED_COUNT];
  } pad;
  Button keys[DEED_COUNT];
} Settings;

constexpr int CONFIG_FORMAT = 1;
constexpr int MOST_SETTINGS = 96;

// Some of the settings, from one source. The arrays go by the order of the table.
typedef struct {
  Settings values;
  bool given[MOST_SETTINGS];
  int lines[MOST_SETTINGS];
} Overrides;

extern const Table SETTINGS_TABLE;

static inline bool setting_is_binding(const Key *key) {
  return key->words == BUTTON_NAMES || key->words == PAD_BUTTON_NAMES;
}

Settings settings_default();
void settings_override(Settings *settings, const Overrides *overrides);
// The defaults, with these over them.
Settings settings_of(const Overrides *overrides);

// Only those that are the player's own.
void settings_take_personal(Settings *settings, const Settings *from);

// Whether the same inputs give the same run under both.
bool settings_same_physics(const Settings *a, const Settings *b);

// overrides.c: these add to what `overrides` holds, and return whether they met no error.
bool overrides_read(Reader *reader, const Node *node, bool in_level, Overrides *overrides);
bool overrides_parse(const char *path, FileContents contents, Problems *problems, Overrides *overrides);
bool overrides_read_file(const char *path, Problems *problems, Overrides *overrides);
// From `key=value`.
bool overrides_read_assignment(const char *assignment, Problems *problems, Overrides *overrides);

// With its range.
const char *setting_help(Arena *arena, const Key *key);
// A config file with every key explained and commented out.
const char *settings_template(Arena *arena);
