#include "game/hud.h"

#include <string.h>

#include "game/palette.h"

constexpr int MOST_PIPS = 12;
constexpr int MOST_SHOWN_PROBLEMS = 4;

constexpr double MARGIN = 14.0;

// The share of a card's width that lies to the left of its anchor, and of its height that lies above.
typedef struct {
  double x, y;
} Alignment;

typedef struct {
  const char *text;
  double size;
  Color color;
} CardLine;

// Lines of text on a dark rounded panel. Returns its height.
static double draw_card(const Sketch *sketch, Spot anchor, Alignment alignment, const CardLine *lines,
                        int count, Ink panel) {
  double padding = 8 * sketch->unit;
  int wrap = (int)(sketch->canvas->width * (alignment.x == 0.5 ? 0.92 : 0.7));
  Spot size = {0, 0};
  for (int i = 0; i < count; i++) {
    Spot line = text_size(sketch->typeface, (Label){lines[i].text, sketch_pixels(sketch, lines[i].size), wrap});
    size = (Spot){greater(size.x, line.x), size.y + line.y};
  }
  if (size.y == 0) return 0;
  size = (Spot){size.x + 3 * padding, size.y + 1.5 * padding};
  Spot corner = {round(anchor.x - alignment.x * size.x), round(anchor.y - alignment.y * size.y)};
  canvas_panel(sketch->canvas, corner, size, padding, panel);
  double y = corner.y + 0.75 * padding;
  for (int i = 0; i < count; i++) {
    Label label = {lines[i].text, sketch_pixels(sketch, lines[i].size), wrap};
    Spot line = text_size(sketch->typeface, label);
    text_draw(sketch->typeface, sketch->canvas, label,
              (Spot){corner.x + 1.5 * padding + alignment.x * (size.x - 3 * padding - line.x), y},
              (Ink){lines[i].color, 1});
    y += line.y;
  }
  return size.y;
}

#define SHADE ((Ink){PALETTE_SHADE, 0.66F})

static const Translation *translation_of(const Level *level, Language language) {
  for (int i = 0; i < level->translations.count; i++)
    if (same_word(level->translations.items[i].language.text, language_code(language)))
      return &level->translations.items[i];
  return nullptr;
}

const char *level_title_in(const Level *level, Language language) {
  const Translation *translation = translation_of(level, language);
  return translation && translation->title.text ? translation->title.text : level->title.text;
}

const char *level_hint_in(const Level *level, Language language) {
  const Translation *translation = translation_of(level, language);
  return translation && translation->hint.text ? translation->hint.text : level->hint.text;
}

static const char *or_nothing(const char *text) { return text ? text : ""; }

const char *shots_text(Arena *arena, Language language, int shots) {
  return shots == 1 ? say(language, "1 shot") : arena_format(arena, say(language, "%d shots"), shots);
}

static const char *score_text(Arena *arena, Score score) {
  if (score.targets > MOST_PIPS) return arena_format(arena, "%d / %d", score.lit, score.targets);
  const char *pips = "";
  for (int i = 0; i < score.targets; i++)
    pips = arena_format(arena, "%s%s%s", pips, i ? " " : "", i < score.lit ? "●" : "○");
  return pips;
}

// Each gameplay value that is not the default, and each that the level sets. The length of the dots speaks for
// itself.
static void draw_tuning(const Sketch *sketch, const Sim *sim, const Tuning *tuning, Spot anchor) {
  CardLine lines[MOST_SETTINGS];
  int count = 0;
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    const Key *key = &SETTINGS_TABLE.keys[i];
    if (key->personal || (key->offset == offsetof(Settings, aim.preview) && !tuning->config.given[i])) continue;
    const char *value = key_value_text(sketch->arena, key, &sim->settings), *note = "";
    if (sim->level->settings.given[i] && !tuning->command_line.given[i])
      note = tuning->config.given[i] ? say(sketch->language, "(the level overrides yours)")
                                     : say(sketch->language, "(set by the level)");
    if (!*note && strcmp(value, key_default_text(sketch->arena, key)) == 0) continue;
    lines[count++] =
        (CardLine){arena_format(sketch->arena, "%s %s%s%s", key->name, value, *note ? "  " : "", note), 12,
                   *note ? PALETTE_SOLID : PALETTE_WAITING};
  }
  draw_card(sketch, anchor, (Alignment){1, 0}, lines, count, SHADE);
}

static double draw_problems(const Sketch *sketch, const Problems *problems, Spot anchor) {
  if (!problems || !problems->errors) return 0;
  CardLine lines[MOST_SHOWN_PROBLEMS + 1];
  int count = 0;
  for (int i = 0; i < problems->list.count && count < MOST_SHOWN_PROBLEMS; i++)
    if (problems->list.items[i].is_error)
      lines[count++] = (CardLine){problems->list.items[i].text, 15, PALETTE_SHOT};
  lines[count++] = (CardLine){
      arena_format(sketch->arena,
                   say(sketch->language, "Errors: %d. The last good version stays until you save again."),
                   problems->errors),
      13, 0xffc9cf};
  return draw_card(sketch, anchor, (Alignment){0.5, 1}, lines, count, (Ink){PALETTE_ERROR, 0.92F}) +
         6 * sketch->unit;
}

static const char *train_text(const Sketch *sketch, const Sim *sim) {
  if (sim->player.train == NO_TRAIN) return "";
  return arena_format(sketch->arena, "%.0f km/h",
                      fabs(sim->course.trains.items[sim->player.train].speed) * 3.6);
}

static void draw_tally(const Sketch *sketch, const Play *play, const Tuning *tuning) {
  const double margin = MARGIN * sketch->unit, right = sketch->canvas->width - margin;
  const Score score = sim_score(play->sim);
  const int par = level_par(play->sim->level);
  const char *shots = shots_text(sketch->arena, sketch->language, play->shots);
  const CardLine tally[] = {
      {score_text(sketch->arena, score), 19, score_wins(score) ? PALETTE_LIT : PALETTE_WAITING},
      {par < 0 ? shots : arena_format(sketch->arena, say(sketch->language, "%s  ·  par %d"), shots, par), 13,
       PALETTE_INK}};
  const double below =
      margin * 1.5 + draw_card(sketch, (Spot){right, margin}, (Alignment){1, 0}, tally, COUNT_OF(tally), SHADE);
  if (tuning) draw_tuning(sketch, play->sim, tuning, (Spot){right, below});
}

// Stacks it on those before.
static void draw_note(const Sketch *sketch, Spot *bottom, CardLine line) {
  const double height = draw_card(sketch, *bottom, (Alignment){0.5, 1}, &line, 1, SHADE);
  bottom->y -= height > 0 ? height + MARGIN * sketch->unit / 2 : 0;
}

static void draw_alerts(const Sketch *sketch, const Notices *notices, Spot *bottom) {
  bottom->y -= draw_problems(sketch, notices->level_problems, *bottom);
  bottom->y -= draw_problems(sketch, notices->config_problems, *bottom);
  draw_note(sketch, bottom, (CardLine){or_nothing(notices->message), 15, PALETTE_WAITING});
}

void hud_draw_alerts(const Sketch *sketch, const Notices *notices) {
  draw_alerts(sketch, notices,
              &(Spot){sketch->canvas->width / 2.0, sketch->canvas->height - MARGIN * sketch->unit});
}

void hud_draw(const Sketch *sketch, const Play *play, const Notices *notices) {
  const Level *level = play->sim->level;
  const double margin = MARGIN * sketch->unit, middle = sketch->canvas->width / 2.0;
  const CardLine heading[] = {{or_nothing(level_title_in(level, sketch->language)), 19, PALETTE_INK},
                              {or_nothing(level_hint_in(level, sketch->language)), 13, PALETTE_BEAM}};
  if (!notices->is_untitled)
    draw_card(sketch, (Spot){margin, margin}, (Alignment){0, 0}, heading, COUNT_OF(heading), SHADE);
  draw_tally(sketch, play, notices->tuning);

  Spot bottom = {middle, sketch->canvas->height - margin};
  draw_note(sketch, &bottom, (CardLine){or_nothing(notices->prompt), 13, PALETTE_INK});
  draw_alerts(sketch, notices, &bottom);
  draw_note(sketch, &bottom, (CardLine){or_nothing(notices->lesson), 20, PALETTE_WAITING});
  draw_note(sketch, &bottom, (CardLine){train_text(sketch, play->sim), 16, PALETTE_WAITING});
  if (notices->shows_win && play->time >= play->won_at)
    draw_card(sketch, (Spot){middle, sketch->canvas->height * 0.26}, (Alignment){0.5, 0.5},
              &(CardLine){say(sketch->language, "All lit!"), 38, PALETTE_LIT}, 1, (Ink){PALETTE_SHADE, 0.8F});
}
