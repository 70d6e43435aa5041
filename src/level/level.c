#include "level/level.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/text.h"

static void finish_viewpoint(Reader *reader, void *target, Mark mark) {
  Viewpoint *viewpoint = target;
  viewpoint->mark = mark;
  if (isnan(viewpoint->at.y)) viewpoint->at.y = EYE_HEIGHT;
  if (isnan(viewpoint->look_at.x)) viewpoint->look_at = vec3_add(viewpoint->at, vec3(0, 0, -1));
  if (vec3_coincide(viewpoint->at, viewpoint->look_at))
    READER_ERROR(reader, mark, "`look_at` is the same point as `at`, so it gives no direction");
}

static void finish_action(Reader *, void *target, Mark mark) { ((Action *)target)->mark = mark; }

#define LOOK_AT KEY(Viewpoint, look_at, KEY_POINT, "by default it looks along -Z", {NAN, NAN, NAN})

static const Table PLAYER_TABLE = {
    "player", "Where the player starts. With none, the player flies, and starts at the camera.",
    KEYS(KEY(Viewpoint, at, KEY_STANDING, "the head; with [x, z] the player stands on the floor",
             {0, EYE_HEIGHT, 0}),
         LOOK_AT, KEY(Viewpoint, fly, KEY_FLAG, "moves freely, and does not fall")),
    .size = sizeof(Viewpoint), .finish = finish_viewpoint};

static const Table CAMERA_TABLE = {
    "camera", "What `render` and `bench` draw. With none, they draw the player's view.",
    KEYS(KEY(Viewpoint, at, KEY_POINT, "where it is"), LOOK_AT,
         KEY(Viewpoint, fov, KEY_NUMBER, "vertical field of view, in degrees", {60}, BETWEEN(1, 179))),
    .size = sizeof(Viewpoint), .finish = finish_viewpoint};

static const Table ACTION_TABLE = {
    "action",
    "What the player does, from the step that starts at `time`.",
    KEYS(KEY(Action, time, KEY_NUMBER, "in seconds", BETWEEN(0, 3600), .required = true),
         KEY(Action, look_at, KEY_POINT, "turns the head to face this point", {NAN, NAN, NAN}),
         KEY(Action, move, KEY_POINT,
             "walks this way in the world until the next `move`; a length of 1 is full speed", {NAN, NAN, NAN}),
         KEY(Action, fire, KEY_FLAG, "fires one ball"), KEY(Action, jump, KEY_FLAG, "jumps"),
         KEY(Action, throttle, KEY_NUMBER, "of the train that is ridden, until the next `throttle`", {NAN},
             BETWEEN(-1, 1)),
         KEY(Action, brake, KEY_WORD, "holds its brake, or lets it go", {USE_UNCHANGED},
             WORDS("false", "true", "unchanged")),
         KEY_AS(Action, "switch", throw_switch, KEY_FLAG, "throws the switch ahead"),
         KEY(Action, rerail, KEY_FLAG, "puts derailed trains back"),
         KEY(Action, use, KEY_WORD, "holds the use key, or lets it go", {USE_UNCHANGED},
             WORDS("false", "true", "unchanged"))),
    .size = sizeof(Action),
    .most = 500000,
    .finish = finish_action};

static const Table TRANSLATION_TABLE = {"translation", "A level's words in another language.",
                                        KEYS(KEY(Translation, title, KEY_NAME, "in place of the level's"),
                                             KEY(Translation, hint, KEY_NAME, "likewise")),
                                        .size = sizeof(Translation), .most = 200};

static const Table SHARED = {
    "levels and included files",
    .keys = KEYS(KEY(Level, include, KEY_NAMES,
                     "files of parts, from this file's folder; a name given here wins over theirs"),
                 KEY(Level, materials, KEY_NAMED, "the level's own, by name", .table = &MATERIAL_TABLE),
                 KEY(Level, styles, KEY_NAMED, "of track, by name", .table = &TRACK_STYLE_TABLE),
                 KEY_AS(Level, "objects", listed, KEY_LIST, "nothing is there unless it is listed",
                        .table = &OBJECT_TABLE),
                 KEY(Level, groups, KEY_NAMED, "lists of objects to `use`, by name", .table = &GROUP_TABLE),
                 KEY(Level, shapes, KEY_NAMED, "for worlds to `use`, by name", .table = &NAMED_SHAPE_TABLE),
                 KEY(Level, worlds, KEY_NAMED, "for shells to hold, by name", .table = &WORLD_TABLE))};

#define FORMAT_KEY                                                                                             \
  KEY_AS(Level, "carom", format, KEY_INTEGER, "the format's version", BETWEEN(1, LEVEL_FORMAT),                \
         .required = true)

const Table PARTS_TABLE = {"included file", "The top of a file that levels include.", KEYS(FORMAT_KEY), &SHARED,
                           .size = sizeof(Level)};

const Table LEVEL_TABLE = {
    "level", "The top of a level file.",
    KEYS(FORMAT_KEY, KEY(Level, title, KEY_NAME, "shown in play"),
         KEY(Level, hint, KEY_NAME, "a line of advice, shown under the title"),
         KEY(Level, translations, KEY_NAMED, "of those two, by language, such as `ja`",
             .table = &TRANSLATION_TABLE),
         KEY(Level, chapter, KEY_WORD, "where the list of levels shows it",
             WORDS("own", "tables", "halls", "hollows", "lines", "finale", "lab")),
         KEY(Level, par, KEY_NUMBER, "the most shots that earn three stars; by default those of the solution",
             {NAN}, BETWEEN(0, 1000)),
         KEY_AS(Level, "coach", coaches, KEY_FLAG, "prompts teach the controls"),
         KEY(Level, exhibit, KEY_WORD, "opens the lab's panel on one technique",
             WORDS("none", "primitives", "reflection", "reticle", "worlds", "railway")),
         KEY(Level, view, KEY_WORD, "`top` keeps balls in the floor plane, and starts with the camera above",
             WORDS("first-person", "top")),
         KEY(Level, gravity, KEY_POINT, "on balls, in metres a second squared", BETWEEN(-1000, 1000)),
         WEATHER_KEYS(Level, 1000, 0.35),
         KEY(Level, settings, KEY_SETTINGS, "gameplay settings that this level overrides"),
         KEY(Level, player, KEY_MAP, "where the player starts", .table = &PLAYER_TABLE),
         KEY(Level, camera, KEY_MAP, "for still pictures", .table = &CAMERA_TABLE),
         KEY(Level, solution, KEY_LIST, "input that wins the level", .table = &ACTION_TABLE)),
    &SHARED, .size = sizeof(Level)};

static int compare_actions(const void *a, const void *b) {
  const Action *first = a, *second = b;
  if (first->time != second->time) return first->time < second->time ? -1 : 1;
  return first->mark.line != second->mark.line ? first->mark.line - second->mark.line
                                               : first->mark.column - second->mark.column;
}

static void complete(Level *level) {
  if (!level->player) {
    level->player = ARENA_NEW(&level->arena, Viewpoint, 1);
    *level->player = level->camera
                         ? *level->camera
                         : (Viewpoint){.at = vec3(0, EYE_HEIGHT, 0), .look_at = vec3(0, EYE_HEIGHT, -1)};
    level->player->fly = true;
    level->player->mark = (Mark){};
  }
  if (level->solution.count)
    qsort(level->solution.items, (size_t)level->solution.count, sizeof(Action), compare_actions);
  level->bounds = bounds_around(level->player->at, 0);
  for (int i = 0; i < level->objects.count; i++)
    level->bounds = bounds_join(level->bounds, object_bounds(&level->objects.items[i]));
}

Level *level_read(const LevelSource *source, Problems *problems) {
  Arena arena = {};
  Level *level = ARENA_NEW(&arena, Level, 1);
  level->path = arena_format(&arena, "%s", source->path);
  level->arena = arena;
  level->users = 1;
  Reader reader = {.arena = &level->arena, .problems = problems};
  if (level_read_files(&reader, level, source)) {
    level_write_out_groups(&reader, level);
    level_lay_railway(&reader, level);
    level_link(&reader, level);
    level_compile_worlds(&reader, level);
    level_place_models(&reader, level, source);
  }
  level_quote(level, problems);
  if (reader.failures) {
    level_free(level);
    return nullptr;
  }
  complete(level);
  for (int i = 0; i < problems->list.count; i++) problems_repeat(&level->warnings, &problems->list.items[i]);
  return level;
}

void level_quote(const Level *level, Problems *problems) {
  for (int i = 0; i < level->files.count; i++)
    problems_quote(problems, level->files.items[i].path, level->files.items[i].contents);
}

void level_free(Level *level) {
  if (!level || --level->users > 0) return;
  for (int i = 0; i < level->models.count; i++) model_release(level->models.items[i]);
  problems_clear(&level->warnings);
  Arena arena = level->arena;
  arena_free(&arena);
}

int level_par(const Level *level) {
  int shots = 0;
  for (int i = 0; i < level->solution.count; i++) shots += level->solution.items[i].fire;
  return !isnan(level->par) ? (int)level->par : level->solution.count ? shots : -1;
}

uint64_t level_hash(const Level *level) {
  Arena scratch = {};
  uint64_t hash = 0;
  for (int i = 0; i < level->files.count; i++)
    hash = hash_add_text(hash, text_decode(&scratch, level->files.items[i].contents));
  arena_free(&scratch);
  return hash;
}
