// Resolves the names by which objects refer to materials, worlds and each other.
#include <stdlib.h>
#include <strings.h>

#include "level/level.h"

#define USUAL .restitution = NAN, .friction = NAN, .drag = NAN

const Material MATERIAL_PLAIN = {USUAL, .color = COLOR_UNSET};

static const Material BUILT_IN[] = {
    {{.text = "bumper"},
     .restitution = 1.5,
     .friction = NAN,
     .drag = NAN,
     .color = 0xff5d8f,
     .glow = 0.25,
     .gloss = 0.8},
    {{.text = "felt"}, .restitution = 0.4, .friction = 0.2, .drag = NAN, .color = 0x3f9b6e},
    {{.text = "glass"}, USUAL, .breaks = 1, .color = 0xa8ecf5, .glow = 0.25, .gloss = 1},
    {{.text = "void"}, USUAL, .swallows = true, .color = 0x1a0b2e, .gloss = 0.6},
};

static const Material *find_material(Reader *reader, const Level *level, Name name) {
  if (!name.text) return &MATERIAL_PLAIN;
  int own = level->materials.count;
  Guess guess = {.written = name.text};
  for (int guessing = 0; guessing <= (reader->failures < READER_MOST_GUESSES); guessing++)
    for (int i = 0; i < own + COUNT_OF(BUILT_IN); i++) {
      const Material *material = i < own ? &level->materials.items[i] : &BUILT_IN[i - own];
      if (guessing) guess_consider(&guess, material->name.text);
      else if (same_word(material->name.text, name.text)) return material;
    }
  report_unknown(reader, name.mark, "material", guess);
  return &MATERIAL_PLAIN;
}

static const World *find_world(Reader *reader, const Level *level, Name name) {
  if (!name.text) return NULL;
  for (int i = 0; i < level->worlds.count; i++)
    if (same_word(level->worlds.items[i].name.text, name.text)) return &level->worlds.items[i];
  Guess guess = {.written = name.text};
  for (int i = 0; i < level->worlds.count && reader->failures < READER_MOST_GUESSES; i++)
    guess_consider(&guess, level->worlds.items[i].name.text);
  report_unknown(reader, name.mark, "world", guess);
  return NULL;
}

// A name that objects go by.
typedef struct {
  const char *text;
  bool answers; // something of this name can be worked by a trigger
  int signal;
} Channel;

typedef ARRAY(Channel) Channels;

static int compare_channels(const void *a, const void *b) {
  return strcasecmp(((const Channel *)a)->text, ((const Channel *)b)->text);
}

static Channel *find_channel(const Channels *channels, const char *text) {
  return text && channels->count ? bsearch(&(Channel){.text = text}, channels->items, (size_t)channels->count,
                                           sizeof(Channel), compare_channels)
                                 : NULL;
}

static Channels list_channels(Arena *arena, const Level *level) {
  Channels channels = {0};
  for (int i = 0; i < level->objects.count; i++) {
    const Object *object = &level->objects.items[i];
    for (int j = 0; object->work && j < object->work->slots.count; j++)
      if (object->work->slots.items[j].points.text)
        ARRAY_PUSH(arena, &channels, (Channel){object->work->slots.items[j].points.text, true, -1});
    if (object->name.text && !object->work)
      ARRAY_PUSH(arena, &channels,
                 (Channel){object->name.text, object->motion || object->kind >= OBJECT_DOOR, -1});
  }
  if (channels.count) qsort(channels.items, (size_t)channels.count, sizeof(Channel), compare_channels);
  int kept = 0;
  for (int i = 0; i < channels.count; i++) {
    if (kept && compare_channels(&channels.items[kept - 1], &channels.items[i]) == 0)
      channels.items[kept - 1].answers |= channels.items[i].answers;
    else channels.items[kept++] = channels.items[i];
  }
  channels.count = kept;
  return channels;
}

static int signal_for(Reader *reader, Level *level, const Channels *channels, Name name) {
  Channel *channel = find_channel(channels, name.text);
  if (channel && channel->signal < 0) channel->signal = level->signal_count++;
  if (channel && !channel->answers)
    problems_warning(
        reader->problems, name.mark,
        "`%.60s` has no `motion` and is no door, gate, flipper or switch, so triggering it does nothing",
        name.text);
  if (channel) return channel->signal;
  Guess guess = {.written = name.text};
  for (int i = 0; i < channels->count && reader->failures < READER_MOST_GUESSES; i++)
    guess_consider(&guess, channels->items[i].text);
  report_unknown(reader, name.mark, "object name", guess);
  return -1;
}

static void link_triggers(Reader *reader, Level *level) {
  Channels channels = list_channels(reader->arena, level);
  for (int i = 0; i < level->objects.count; i++) {
    Object *object = &level->objects.items[i];
    object->signals = ARENA_NEW(reader->arena, int, object->triggers.count);
    for (int j = 0; object->work && j < object->work->slots.count; j++) {
      RailSlot *slot = &object->work->slots.items[j];
      if (slot->points.text) slot->signal = signal_for(reader, level, &channels, slot->points);
    }
    for (int j = 0; j < object->triggers.count; j++)
      if (object->triggers.items[j].text)
        object->signals[j] = signal_for(reader, level, &channels, object->triggers.items[j]);
  }
  for (int i = 0; i < level->objects.count; i++) {
    const Channel *channel = find_channel(&channels, level->objects.items[i].name.text);
    level->objects.items[i].signal = channel ? channel->signal : -1;
  }
}

static void count_towards_limit(Reader *reader, Mark mark, int64_t *total, int more, int limit,
                                const char *what) {
  if (*total <= limit && *total + more > limit)
    READER_ERROR(reader, mark, "too many %s; the limit is %d", what, limit);
  *total += more;
}

void level_link(Reader *reader, Level *level) {
  int64_t shells = 0, props = 0, balls = 0, trains = 0;
  for (int i = 0; i < level->objects.count; i++) {
    Object *object = &level->objects.items[i];
    object->material = find_material(reader, level, object->material_name);
    object->world = find_world(reader, level, object->inside);
    if (!object->mark.source) continue; // it had an error
    count_towards_limit(reader, object->mark, &shells, object->world != NULL, LEVEL_MOST_SHELLS, "shells");
    count_towards_limit(reader, object->mark, &props, object_is_prop(object), LEVEL_MOST_PROPS, "props");
    count_towards_limit(reader, object->mark, &balls, object_ball_count(object), LEVEL_MOST_BALLS, "balls");
    count_towards_limit(reader, object->mark, &trains, object->kind == OBJECT_TRAIN, RAILWAY_MOST_TRAINS,
                        "trains");
  }
  link_triggers(reader, level);
}
