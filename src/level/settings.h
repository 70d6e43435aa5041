// The constants that people tune. Later wins: the defaults, the user's config, the level, the command line.
#pragma once

#include "geom/reticle.h"
#include "level/reader.h"

constexpr double FASTEST_BALL = 1e4;

typedef enum { ON_MISS_FOLLOW, ON_MISS_HOLD } OnMiss;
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
  } picture;
} Settings;

constexpr int MOST_SETTINGS = 64;

// Some of the settings, from one source. Bit i of `given` stands for key i of the table.
typedef struct {
  Settings values;
  uint64_t given;
  int lines[MOST_SETTINGS];
} Overrides;

extern const Table SETTINGS_TABLE;

Settings settings_default();
void settings_override(Settings *settings, const Overrides *overrides);

// Keys may be nested or dotted. These add to what `overrides` holds, and return whether they met no error.
bool overrides_read(Reader *reader, const Node *node, bool in_level, Overrides *overrides);
bool overrides_parse(const char *path, FileContents contents, Problems *problems, Overrides *overrides);
bool overrides_read_file(const char *path, Problems *problems, Overrides *overrides);
// From `key=value`.
bool overrides_read_assignment(const char *assignment, Problems *problems, Overrides *overrides);

// With its range.
const char *setting_help(Arena *arena, const Key *key);
// A config file with every key explained and commented out.
void settings_write_template(FILE *stream);
