// The pages that list levels and replays.
#include "base/text.h"
#include "game/hud.h"
#include "menu/library.h"
#include "menu/pages.h"

constexpr double NARROWEST_TILE = 190;
constexpr double CAPTION_HEIGHT = 44;
constexpr int MOST_LISTED_REPLAYS = 1000;

static const char *const CHAPTER_NAMES[CHAPTER_COUNT] = {
    [CHAPTER_OWN] = LATER("Your levels"), [CHAPTER_TABLES] = LATER("Tables"),
    [CHAPTER_HALLS] = LATER("Halls"),     [CHAPTER_HOLLOWS] = LATER("Hollows"),
    [CHAPTER_LINES] = LATER("Lines"),     [CHAPTER_FINALE] = LATER("Finale"),
    [CHAPTER_LAB] = LATER("The lab")};

static const char *standing_of(Visit *visit, const Listing *listing) {
  const Record *record = progress_find(visit->situation->progress, listing->name);
  if (!listing->is_drawn || listing->chapter == CHAPTER_LAB) return "";
  if (listing->is_broken) return say(visit->language, "It has errors");
  const char *stars = stars_text(visit->arena, record_stars(record, listing->par));
  return record ? arena_format(visit->arena, "%s   %s", stars,
                               shots_text(visit->arena, visit->language, record->shots))
                : stars;
}

static void draw_tile(Visit *visit, const Listing *listing, int number, Area area) {
  Board *board = visit->board;
  const ItemState state = board_item(board, area);
  const double edge = round(4 * board->ui->unit), line = CAPTION_HEIGHT / 2 * board->ui->unit,
               bottom = area.y + area.height;
  if (state.is_chosen) visit->command = (Command){.kind = COMMAND_OPEN, listing->path};
  if (bottom < 0 || area.y > board->canvas.height) return;
  if (listing->is_drawn && !listing->is_broken)
    canvas_picture(&board->canvas, &listing->picture, (Spot){area.x + edge, area.y + edge},
                   (Spot){area.width - 2 * edge, area.height - 2 * line - edge});
  const char *title = listing->titles[visit->language];
  board_label(board, (Area){area.x, bottom - 2 * line + edge / 2, area.width, line}, 0,
              listing_is_in_campaign(listing) ? arena_format(visit->arena, "%d  %s", number, title) : title, 15,
              state.has_focus ? UI_SHADE : UI_INK);
  board_label(board, (Area){area.x, bottom - line - edge / 2, area.width, line}, 0, standing_of(visit, listing),
              13, state.has_focus ? UI_SHADE : UI_NOTICE);
}

// It opens on the level in play, or else on the next to win.
static void open_levels(Visit *visit) {
  const Situation *situation = visit->situation;
  Catalogue *catalogue = situation->catalogue;
  catalogue_refresh(catalogue);
  catalogue_paint(catalogue);
  const Listing *current = catalogue_find(catalogue, situation->level_name);
  if (!current) current = catalogue_first_unwon(catalogue, situation->progress);
  for (int i = 0; i < catalogue->listings.count; i++)
    if (catalogue->listings.items[i] == current) visit->board->bookmark->focus = i;
}

void page_levels(Visit *visit) {
  Board *board = visit->board;
  const Catalogue *catalogue = visit->situation->catalogue;
  if (board->bookmark->height == 0) open_levels(visit);
  const double unit = board->ui->unit, gap = round(8 * unit), room = board->canvas.width - gap;
  const int columns = (int)clamp(room / (NARROWEST_TILE * unit), 1, 6);
  const double width = greater(floor(room / columns - gap), 1);
  Area row = {};
  for (int i = 0, column = 0; i < catalogue->listings.count; i++, column++) {
    const Listing *listing = catalogue->listings.items[i];
    const bool starts_chapter = !i || listing->chapter != catalogue->listings.items[i - 1]->chapter;
    if (starts_chapter) visit_heading(visit, CHAPTER_NAMES[listing->chapter]);
    if (starts_chapter || column == columns) {
      row = board_row(board, width / unit * 9 / 16 + CAPTION_HEIGHT);
      column = 0;
    }
    draw_tile(visit, listing, i + 1, (Area){column * (width + gap), row.y, width, row.height});
  }
  const char *own = library_own(visit->arena, "levels");
  if (own)
    board_text(board,
               arena_format(visit->arena, say(visit->language, "Levels that you put in %s are listed here."),
                            text_mended(visit->arena, own)),
               14, UI_DIM);
}

static const char *title_for(Visit *visit, const StoredReplay *replay) {
  const Catalogue *catalogue = visit->situation->catalogue;
  const Listing *listing =
      catalogue_find(catalogue, arena_format(visit->arena, "levels/%s.yaml", replay->level));
  return listing ? listing->titles[visit->language] : replay->level;
}

void page_replays(Visit *visit) {
  Menus *menus = visit->menus;
  if (visit->board->bookmark->height == 0) {
    arena_reset(&menus->replay_arena);
    menus->replays = replays_list(&menus->replay_arena, visit->situation->replay_folder);
  }
  if (!menus->replays.count)
    board_text(visit->board, say(visit->language, "Each attempt that you make is kept here."), 15, UI_DIM);
  for (int i = 0; i < int_min(menus->replays.count, MOST_LISTED_REPLAYS); i++) {
    const StoredReplay *replay = &menus->replays.items[i];
    if (board_button(visit->board,
                     arena_format(visit->arena, "%s%s", title_for(visit, replay), replay->is_won ? "  ✓" : ""),
                     replay->when))
      visit->command = (Command){.kind = COMMAND_OPEN, replay->path};
  }
}
