// The title, the pause, the results and the help.
#include "game/hud.h"
#include "game/palette.h"
#include "menu/pages.h"

static void offer(Visit *visit, const char *english, const char *note, Command command) {
  if (visit_button(visit, english, note)) visit->command = command;
}

static void offer_deed(Visit *visit, const char *english, Deed deed, CommandKind kind) {
  offer(visit, english, prompt_button(&visit->situation->prompter, deed), (Command){.kind = kind});
}

static void offer_page(Visit *visit, Page page) {
  if (visit_button(visit, page_name(page), nullptr)) menus_open(visit->menus, page);
}

static void offer_level(Visit *visit, const char *english, const Listing *listing) {
  if (listing)
    offer(visit, english, listing->titles[visit->language], (Command){.kind = COMMAND_OPEN, listing->path});
}

// A ball that banks off the underline into a target.
static void draw_emblem(Board *board) {
  const double unit = board->ui->unit;
  const Area row = board_row(board, 54);
  const Spot from = {8 * unit, row.y + 12 * unit}, bounce = {110 * unit, row.y + 44 * unit},
             to = {212 * unit, from.y};
  canvas_line(&board->canvas, (Spot){60 * unit, row.y + 51 * unit}, (Spot){160 * unit, row.y + 51 * unit},
              5 * unit, (Ink){PALETTE_WALL, 1});
  for (int i = 1; i < 14; i++) {
    const Spot dot = {from.x + (to.x - from.x) * i / 14, bounce.y + (from.y - bounce.y) * abs(i - 7) / 7};
    canvas_line(&board->canvas, dot, dot, 4 * unit, (Ink){PALETTE_BEAM, 1});
  }
  canvas_line(&board->canvas, from, from, 13 * unit, (Ink){PALETTE_SHOT, 1});
  canvas_line(&board->canvas, to, to, 22 * unit, (Ink){PALETTE_WAITING, 1});
}

void page_title(Visit *visit) {
  const Situation *situation = visit->situation;
  draw_emblem(visit->board);
  board_text(visit->board, "Carom", 68, UI_INK);
  board_text(visit->board, say(visit->language, "Never take the straight way."), 16, UI_ACCENT);
  board_row(visit->board, 18);
  offer_level(visit, situation->progress->records.count ? LATER("Continue") : LATER("Play"),
              catalogue_first_unwon(situation->catalogue, situation->progress));
  offer_page(visit, PAGE_LEVELS);
  offer_page(visit, PAGE_REPLAYS);
  offer_page(visit, PAGE_SETTINGS);
  offer_page(visit, PAGE_HELP);
  offer(visit, LATER("Quit"), nullptr, (Command){.kind = COMMAND_QUIT});
}

static void draw_level_title(Visit *visit) {
  const char *title = level_title_in(visit->situation->play->sim->level, visit->language);
  if (title) board_text(visit->board, title, 17, UI_ACCENT);
}

void page_pause(Visit *visit) {
  const Play *play = visit->situation->play;
  board_text(visit->board, say(visit->language, "Paused"), 38, UI_INK);
  draw_level_title(visit);
  board_row(visit->board, 10);
  if (visit_button(visit, LATER("Play on"), nullptr)) visit->menus->depth--;
  offer_deed(visit, LATER("Restart"), DEED_RESTART, COMMAND_RESTART);
  if (play->shots) offer_deed(visit, LATER("Take back"), DEED_TAKE_BACK, COMMAND_TAKE_BACK);
  if (play->sim->level->solution.count) offer_deed(visit, LATER("Hint"), DEED_HINT, COMMAND_HINT);
  offer_page(visit, PAGE_LEVELS);
  offer_page(visit, PAGE_SETTINGS);
  offer_page(visit, PAGE_HELP);
  offer(visit, page_name(PAGE_TITLE), nullptr, (Command){.kind = COMMAND_TITLE});
  offer(visit, LATER("Quit"), nullptr, (Command){.kind = COMMAND_QUIT});
}

static const char *verdict_of(Visit *visit) {
  const Situation *situation = visit->situation;
  const Record *best = progress_find(situation->progress, situation->level_name);
  if (!situation->result.counts)
    return say(visit->language, "With tuned physics or an edited level, a result is not kept.");
  if (situation->result.is_best || !best) return say(visit->language, "A new best!");
  return arena_format(visit->arena, say(visit->language, "Best: %s, %.1f s"),
                      shots_text(visit->arena, visit->language, best->shots), best->seconds);
}

void page_results(Visit *visit) {
  const Situation *situation = visit->situation;
  const Level *level = situation->play->sim->level;
  const Result result = situation->result;
  const int par = level_par(level);
  const char *shots = shots_text(visit->arena, visit->language, result.shots);
  if (par >= 0) shots = arena_format(visit->arena, say(visit->language, "%s  ·  par %d"), shots, par);
  board_text(visit->board, say(visit->language, "All lit!"), 38, PALETTE_LIT);
  draw_level_title(visit);
  board_text(visit->board, stars_text(visit->arena, record_stars(&(Record){.shots = result.shots}, par)), 52,
             UI_NOTICE);
  board_text(visit->board,
             arena_format(visit->arena, say(visit->language, "%s  ·  %.1f s"), shots, result.seconds), 17,
             UI_INK);
  board_text(visit->board, verdict_of(visit), 15, UI_DIM);
  if (level->chapter == CHAPTER_FINALE)
    board_text(
        visit->board,
        say(visit->language, "That was the last. Thank you for playing! F2 turns any level into your own."), 15,
        UI_NOTICE);
  board_row(visit->board, 10);
  offer_level(visit, LATER("Next level"), catalogue_after(situation->catalogue, situation->level_name));
  offer_deed(visit, LATER("Play again"), DEED_RESTART, COMMAND_RESTART);
  offer(visit, LATER("Watch the replay"), nullptr, (Command){.kind = COMMAND_REPLAY});
  if (situation->can_keep) offer_deed(visit, LATER("Keep as solution"), DEED_KEEP, COMMAND_KEEP);
  offer_page(visit, PAGE_LEVELS);
  offer(visit, page_name(PAGE_TITLE), nullptr, (Command){.kind = COMMAND_TITLE});
}

typedef struct {
  const char *name, *key, *pad;
} HelpLine;

static void draw_help_line(Visit *visit, Area area, HelpLine line) {
  const double width = area.width;
  board_label(visit->board, (Area){area.x, area.y, 0.46 * width, area.height}, 0, line.name, 14, UI_INK);
  board_label(visit->board, (Area){area.x + 0.44 * width, area.y, 0.3 * width, area.height}, 0, line.key, 14,
              UI_ACCENT);
  board_label(visit->board, (Area){area.x + 0.72 * width, area.y, 0.28 * width, area.height}, 0, line.pad, 14,
              UI_NOTICE);
}

static HelpLine help_line(Visit *visit, int index) {
  const Prompter *prompter = &visit->situation->prompter;
  const Language language = visit->language;
  const HelpLine fixed[] = {{say(language, "Aim"), say(language, "Mouse"), say(language, "Right stick")},
                            {say(language, "Menu"), "Esc", "start"},
                            {say(language, "Tuning panel"), "F1", "—"},
                            {say(language, "Level editor"), "F2", "—"}};
  if (index < COUNT_OF(fixed)) return fixed[index];
  const Deed deed = (Deed)(index - COUNT_OF(fixed));
  if (deed >= DEED_COUNT) return (HelpLine){};
  return (HelpLine){deed_name(language, deed), prompt_key(prompter, deed),
                    deed >= DEED_FORWARD && deed <= DEED_RIGHT ? say(language, "Left stick")
                                                               : prompt_pad_button(prompter, deed)};
}

// It has two ways back, so that the arrow keys can reach both ends of it.
void page_help(Visit *visit) {
  Board *board = visit->board;
  board_text(board,
             say(visit->language,
                 "Light every target in as few shots as you can. A target's number is how often a ball must "
                 "bounce first. The dots show a shot's path, and swell when it will light one."),
             15, UI_INK);
  board_text(board,
             say(visit->language, "×  swallows balls     +  speeds them up     ≈  slows them     ◇  breaks"),
             15, UI_DIM);
  bool goes_back = visit_button(visit, LATER("Back"), nullptr);
  const int columns = board->canvas.width > 600 * board->ui->unit ? 2 : 1;
  int count = 0;
  while (help_line(visit, count).name) count++;
  const int rows = (count + columns - 1) / columns;
  for (int i = 0; i < rows; i++) {
    const Area row = board_row(board, 18);
    for (int j = 0; j < columns && j * rows + i < count; j++)
      draw_help_line(visit, (Area){j * row.width / columns, row.y, row.width / columns, row.height},
                     help_line(visit, j * rows + i));
  }
  if (board->y + board->bookmark->scroll > board->canvas.height)
    goes_back |= visit_button(visit, LATER("Back"), nullptr);
  visit->menus->depth -= goes_back;
}
