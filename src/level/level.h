// A level as authored: read once, checked, and then never changed. It owns all that it points to.
#pragma once

#include <string.h>

#include "level/object.h"
#include "level/settings.h"

constexpr int LEVEL_FORMAT = 1;
constexpr int LEVEL_MOST_SHELLS = 256;
constexpr int LEVEL_MOST_PROPS = 2000;
constexpr int LEVEL_MOST_BALLS = 250000;

// Of the head above the floor.
constexpr double EYE_HEIGHT = 1.6;

typedef enum { VIEW_FIRST_PERSON, VIEW_TOP } LevelView;

typedef enum {
  CHAPTER_OWN,
  CHAPTER_TABLES,
  CHAPTER_HALLS,
  CHAPTER_HOLLOWS,
  CHAPTER_LINES,
  CHAPTER_FINALE,
  CHAPTER_LAB,
  CHAPTER_COUNT
} Chapter;
typedef enum {
  EXHIBIT_NONE,
  EXHIBIT_PRIMITIVES,
  EXHIBIT_REFLECTION,
  EXHIBIT_RETICLE,
  EXHIBIT_WORLDS,
  EXHIBIT_RAILWAY
} Exhibit;

typedef struct {
  Name language, title, hint;
} Translation;

typedef struct {
  Vec3 at, look_at;
  bool fly;   // of the player
  double fov; // of the camera
  Mark mark;  // with no source, if the level gives none
} Viewpoint;

typedef enum { USE_RELEASE, USE_HOLD, USE_UNCHANGED } UseChange;

// One entry of a solution. A vector that it leaves out is NAN.
typedef struct {
  double time;
  Vec3 look_at, move;
  double throttle;
  bool fire, jump, throw_switch, rerail;
  UseChange use, brake;
  Mark mark;
} Action;

// A file's bytes, as they were read or as they are to be.
typedef struct {
  const char *path;
  FileContents contents;
} Draft;

typedef struct {
  Arena arena;
  int users;
  Problems warnings;  // of loading it
  ARRAY(Draft) files; // its own first
  const char *path;
  int format;
  Name title, hint;
  LIST(Translation) translations;
  Chapter chapter;
  Exhibit exhibit;
  double par; // NAN if it is not given
  bool coaches;
  LevelView view;
  Vec3 gravity;
  Weather weather;
  Overrides settings;
  Viewpoint *player; // never null
  Viewpoint *camera;
  Names include;
  Objects listed;  // as in the files, the level's own first
  Objects objects; // with every group written out
  LIST(Group) groups;
  LIST(Material) materials;
  LIST(TrackStyle) styles;
  LIST(NamedShape) shapes;
  LIST(World) worlds;
  LIST(Action) solution; // in order of time
  Models models;
  int signal_count;
  Bounds bounds; // of the objects and the player where they start
} Level;

extern const Table LEVEL_TABLE, PARTS_TABLE;

typedef struct {
  const char *path;
  const Draft *drafts; // to read in place of those files
  int draft_count;
  const char *model;     // a file to stand in for each of the level's models, or null
  const Level *previous; // whose models are shared if their files have not changed; may be null
  // Is told of each file that the level names, before that is read. It may be null.
  void (*heed_file)(void *context, const char *path);
  void *context;
} LevelSource;

// These return null if there was an error.
Level *level_read(const LevelSource *source, Problems *problems);
static inline Level *level_load(const char *path, Problems *problems) {
  return level_read(&(LevelSource){.path = path}, problems);
}
static inline Level *level_parse(const char *name, const char *text, Problems *problems) {
  return level_read(&(LevelSource){name, &(Draft){name, {text, strlen(text)}}, .draft_count = 1}, problems);
}
// It lasts until each who shares it has freed it. They must be on one thread.
static inline Level *level_share(Level *level) {
  level->users++;
  return level;
}
void level_free(Level *level);

// Gives problems that were found in it their excerpts.
void level_quote(const Level *level, Problems *problems);

// Of the text of all its files, whatever their encoding.
uint64_t level_hash(const Level *level);

// What it plays with for everyone: the defaults, with its own settings over them.
static inline Settings level_settings(const Level *level) { return settings_of(&level->settings); }

// The shots that earn full marks: its `par`, or else those of its solution; or −1 with neither.
int level_par(const Level *level);

// The unit vector that a viewpoint looks along.
static inline Vec3 viewpoint_forward(const Viewpoint *viewpoint) {
  return vec3_unit_or(vec3_sub(viewpoint->look_at, viewpoint->at), vec3(0, 0, -1));
}

// files.c: reads the level's own file and those that it includes. Returns false if its own cannot be parsed.
bool level_read_files(Reader *reader, Level *level, const LevelSource *source);
// groups.c
void level_write_out_groups(Reader *reader, Level *level);
// links.c: finds the material, world and signals that each object names.
void level_link(Reader *reader, Level *level);
// worlds.c: finds the shapes that are used by name, and compiles each world.
void level_compile_worlds(Reader *reader, Level *level);
// models.c
void level_place_models(Reader *reader, Level *level, const LevelSource *source);
// railway.c, and track.c. `room` counts down the slots and joints that may still be laid.
void level_lay_railway(Reader *reader, Level *level);
void track_lay(Reader *reader, Object *track, Pose start, int *room);
