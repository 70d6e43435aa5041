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

static const char *text_or(Name name, const char *otherwise) { return name.text ? name.text : otherwise; }

static const char *counted(Arena *arena, int count, const char *thing) {
  return arena_format(arena, "%d %s%s", count, thing, count == 1 ? "" : "s");
}

static const char *score_text(Arena *arena, Score score) {
  if (score.targets > MOST_PIPS) return arena_format(arena, "%d of %d", score.lit, score.targets);
  const char *pips = "";
  for (int i = 0; i < score.targets; i++)
    pips = arena_format(arena, "%s%s%s", pips, i ? " " : "", i < score.lit ? "●" : "○");
  return pips;
}

// Each gameplay value that is not the default, and each that the level sets.
static void draw_tuning(const Sketch *sketch, const Sim *sim, const Tuning *tuning, Spot anchor) {
  CardLine lines[64];
  int count = 0;
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    const Key *key = &SETTINGS_TABLE.keys[i];
    const char *value = key_value_text(sketch->arena, key, &sim->settings), *note = "";
    if ((sim->level->settings.given & ~tuning->command_line.given) >> i & 1)
      note = tuning->config.given >> i & 1 ? "  (the level overrides yours)" : "  (set by the level)";
    if (key->personal || (!*note && strcmp(value, key_default_text(sketch->arena, key)) == 0)) continue;
    lines[count++] = (CardLine){arena_format(sketch->arena, "%s %s%s", key->name, value, note), 12,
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
  lines[count++] =
      (CardLine){arena_format(sketch->arena, "%s. The last good version stays until you save again.",
                              counted(sketch->arena, problems->errors, "error")),
                 13, 0xffc9cf};
  return draw_card(sketch, anchor, (Alignment){0.5, 1}, lines, count, (Ink){PALETTE_ERROR, 0.92F}) +
         6 * sketch->unit;
}

static void draw_win(const Sketch *sketch, const Play *play, bool has_next_level) {
  const CardLine lines[] = {
      {"All lit!", 38, PALETTE_LIT},
      {arena_format(sketch->arena, "%s in %.1f s", counted(sketch->arena, play->shots, "shot"), play->won_at),
       18, PALETTE_INK},
      {has_next_level ? "Enter: next level     R: again" : "R: again", 14, PALETTE_SOLID}};
  draw_card(sketch, (Spot){sketch->canvas->width / 2.0, sketch->canvas->height * 0.26}, (Alignment){0.5, 0.5},
            lines, COUNT_OF(lines), (Ink){PALETTE_SHADE, 0.8F});
}

static const char *train_text(Arena *arena, const Sim *sim) {
  for (int i = 0; i < sim->course.trains.count; i++)
    if (sim->course.trains.items[i].derailed) return "Derailed. G puts the train back.";
  if (sim->player.train == NO_TRAIN) return "";
  return arena_format(arena, "%.0f km/h", fabs(sim->course.trains.items[sim->player.train].speed) * 3.6);
}

void hud_draw(const Sketch *sketch, const Play *play, const Notices *notices) {
  const Level *level = play->sim->level;
  double margin = MARGIN * sketch->unit, width = sketch->canvas->width;
  const CardLine heading[] = {{text_or(level->title, ""), 19, PALETTE_INK},
                              {text_or(level->hint, ""), 13, PALETTE_BEAM}};
  if (!notices->is_untitled)
    draw_card(sketch, (Spot){margin, margin}, (Alignment){0, 0}, heading, COUNT_OF(heading), SHADE);

  Score score = sim_score(play->sim);
  const CardLine tally[] = {
      {score_text(sketch->arena, score), 19, score_wins(score) ? PALETTE_LIT : PALETTE_WAITING},
      {counted(sketch->arena, play->shots, "shot"), 13, PALETTE_INK}};
  double below = margin * 1.5 + draw_card(sketch, (Spot){width - margin, margin}, (Alignment){1, 0}, tally,
                                          COUNT_OF(tally), SHADE);
  draw_tuning(sketch, play->sim, notices->tuning, (Spot){width - margin, below});

  Spot bottom = {width / 2, sketch->canvas->height - margin};
  if (notices->prompt)
    bottom.y -= draw_card(sketch, bottom, (Alignment){0.5, 1}, &(CardLine){notices->prompt, 13, PALETTE_INK}, 1,
                          SHADE) +
                margin / 2;
  bottom.y -= draw_card(sketch, bottom, (Alignment){0.5, 1},
                        &(CardLine){train_text(sketch->arena, play->sim), 16, PALETTE_WAITING}, 1, SHADE);
  bottom.y -= draw_problems(sketch, notices->level_problems, bottom);
  draw_problems(sketch, notices->config_problems, bottom);
  if (play->time >= play->won_at) draw_win(sketch, play, notices->has_next_level);
}
