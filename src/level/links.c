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
  const Material *material =
      name.text ? FIND_NAMED_OR_BUILT_IN(reader, level->materials, BUILT_IN, name, "material") : nullptr;
  return material ? material : &MATERIAL_PLAIN;
}

// A name that objects go by, within one copy of a group or, with scope 0, in the whole level. A trigger takes
// the innermost that it finds, so each copy of a lever and its door is wired to itself.
typedef struct {
  const char *text;
  int scope;
  bool answers; // something of this name can be worked by a trigger
  int signal;
} Channel;

typedef ARRAY(Channel) Channels;

static int compare_channels(const void *a, const void *b) {
  const Channel *first = a, *second = b;
  return first->scope != second->scope ? first->scope - second->scope : strcasecmp(first->text, second->text);
}

// Looks from a placement outwards.
static Channel *find_channel(const Channels *channels, const char *text, const Placement *from,
                             bool has_signal) {
  if (!text || !channels->count) return nullptr;
  Channel *channel = bsearch(&(Channel){text, .scope = from ? from->number : 0}, channels->items,
                             (size_t)channels->count, sizeof(Channel), compare_channels);
  if (channel && (!has_signal || channel->signal >= 0)) return channel;
  return from ? find_channel(channels, text, from->outer, has_signal) : nullptr;
}

static void add_channels(Arena *arena, Channels *channels, const char *text, const Placement *from,
                         bool answers) {
  if (!text) return;
  ARRAY_PUSH(arena, channels, (Channel){text, from ? from->number : 0, answers, -1});
  if (from) add_channels(arena, channels, text, from->outer, answers);
}

static Channels list_channels(Arena *arena, const Level *level) {
  Channels channels = {};
  for (int i = 0; i < level->objects.count; i++) {
    const Object *object = &level->objects.items[i];
    for (int j = 0; object->work && j < object->work->slots.count; j++)
      add_channels(arena, &channels, object->work->slots.items[j].points.text, object->placement, true);
    if (!object->work)
      add_channels(arena, &channels, object->name.text, object->placement,
                   object->motion || object->kind >= OBJECT_DOOR);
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

static int signal_for(Reader *reader, Level *level, const Channels *channels, const Object *object, Name name) {
  Channel *channel = find_channel(channels, name.text, object->placement, false);
  if (channel && channel->signal < 0) channel->signal = level->signal_count++;
  if (channel && !channel->answers)
    problems_warning(
        reader->problems, name.mark,
        "`%.60s` has no `motion` and is no door, gate, flipper or switch, so triggering it does nothing",
        name.text);
  if (channel) return channel->signal;
  Guess guess = {.written = name.text};
  for (int i = 0; i < channels->count && reader->problems->warnings < READER_MOST_GUESSES; i++)
    guess_consider(&guess, channels->items[i].text);
  problems_warning(reader->problems, name.mark, "nothing is called `%.60s`, so this link does nothing%s",
                   name.text,
                   guess.nearest ? arena_format(reader->arena, "; did you mean `%.60s`?", guess.nearest) : "");
  return level->signal_count++;
}

// A switch has a signal even if nothing triggers it, as the player can throw it.
static void link_switches(Reader *reader, Level *level, const Channels *channels, const Object *track) {
  for (int i = 0; i < track->work->slots.count; i++) {
    RailSlot *slot = &track->work->slots.items[i];
    const Channel *channel = find_channel(channels, slot->points.text, track->placement, true);
    if (slot->points.text)
      slot->signal = channel ? channel->signal : signal_for(reader, level, channels, track, slot->points);
  }
}

static void link_triggers(Reader *reader, Level *level) {
  Channels channels = list_channels(reader->arena, level);
  for (int i = 0; i < level->objects.count; i++) {
    Object *object = &level->objects.items[i];
    object->signals = ARENA_NEW(reader->arena, int, object->triggers.count);
    for (int j = 0; j < object->triggers.count; j++)
      if (object->triggers.items[j].text)
        object->signals[j] = signal_for(reader, level, &channels, object, object->triggers.items[j]);
  }
  for (int i = 0; i < level->objects.count; i++)
    if (level->objects.items[i].work) link_switches(reader, level, &channels, &level->objects.items[i]);
  for (int i = 0; i < level->objects.count; i++) {
    Object *object = &level->objects.items[i];
    const Channel *channel = find_channel(&channels, object->name.text, object->placement, true);
    object->signal = channel ? channel->signal : -1;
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
    object->world = object->inside.text ? FIND_NAMED(reader, level->worlds, object->inside, "world") : nullptr;
    if (!object->mark.source) continue; // it had an error
    count_towards_limit(reader, object->mark, &shells, object->world != nullptr, LEVEL_MOST_SHELLS, "shells");
    count_towards_limit(reader, object->mark, &props, object_is_prop(object), LEVEL_MOST_PROPS, "props");
    count_towards_limit(reader, object->mark, &balls, object_ball_count(object), LEVEL_MOST_BALLS, "balls");
    count_towards_limit(reader, object->mark, &trains, object->kind == OBJECT_TRAIN, RAILWAY_MOST_TRAINS,
                        "trains");
  }
  link_triggers(reader, level);
}
