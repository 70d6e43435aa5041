#include "menu/pages.h"

constexpr double MARGIN = 36;

typedef struct {
  const char *name;
  void (*draw)(Visit *visit);
  double width;     // in units
  bool has_heading; // and so a way back for the pointer
} PageKind;

static const PageKind PAGES[] = {
    [PAGE_NONE] = {},
    [PAGE_TITLE] = {LATER("Title screen"), page_title, 330, false},
    [PAGE_LEVELS] = {LATER("Levels"), page_levels, 4000, true},
    [PAGE_REPLAYS] = {LATER("Replays"), page_replays, 560, true},
    [PAGE_SETTINGS] = {LATER("Settings"), page_settings, 560, true},
    [PAGE_KEYS] = {LATER("Keyboard and mouse"), page_keys, 460, true},
    [PAGE_PAD] = {LATER("Controller"), page_pad, 560, true},
    [PAGE_HELP] = {LATER("Help"), page_help, 760, true},
    [PAGE_PAUSE] = {LATER("Paused"), page_pause, 330, false},
    [PAGE_RESULTS] = {LATER("All lit!"), page_results, 330, false},
};

const char *page_name(Page page) { return PAGES[page].name; }

void menus_open(Menus *menus, Page page) {
  if (menus->depth < DEEPEST_MENU && menus_page(menus) != page)
    menus->stack[menus->depth++] = (typeof(menus->stack[0])){.page = page};
}

void menus_close(Menus *menus) {
  arena_free(&menus->replay_arena);
  *menus = (Menus){};
}

const char *stars_text(Arena *arena, int stars) {
  return arena_format(arena, "%s%s%s", stars > 0 ? "★" : "☆", stars > 1 ? "★" : "☆", stars > 2 ? "★" : "☆");
}

// Returns whether it was clicked, which goes back.
static bool draw_heading(Ui *ui, const Situation *situation, const char *name, Area *frame) {
  const Area area = {frame->x, frame->y, frame->width, 52 * ui->unit};
  const Label label = {arena_format(ui->arena, "‹  %s", say(situation->prompter.language, name)),
                       (int)(30 * ui->unit), 0};
  const bool is_over = ui_is_over(ui, (Area){area.x, area.y, text_size(ui->typeface, label).x, area.height});
  text_draw(ui->typeface, ui->canvas, label, (Spot){area.x, area.y}, (Ink){is_over ? UI_ACCENT : UI_INK, 1});
  frame->y += area.height;
  frame->height -= area.height;
  return is_over && ui->input.clicks;
}

// Each page is a column down the left side, so that the scene stays in view.
Command menus_frame(Menus *menus, Ui *ui, const Situation *situation) {
  const PageKind *kind = &PAGES[menus_page(menus)];
  Bookmark *bookmark = &menus->stack[menus->depth - 1].bookmark;
  const double margin = round(lesser(MARGIN * ui->unit, lesser(ui->canvas->width, ui->canvas->height) / 20.0));
  Area frame = {margin, margin, lesser(kind->width * ui->unit, ui->canvas->width - 2 * margin),
                ui->canvas->height - 2 * margin};
  canvas_panel(ui->canvas, (Spot){-2, -2}, (Spot){frame.width + 2 * margin + 4, ui->canvas->height + 4}, 1,
               (Ink){UI_SHADE, 0.88F});
  const bool goes_back =
      (kind->has_heading && draw_heading(ui, situation, kind->name, &frame)) || ui->input.key == SDLK_ESCAPE;
  Board board = board_begin(ui, bookmark, frame);
  Visit visit = {.menus = menus, &board, situation, ui->arena, situation->prompter.language};
  if (!kind->has_heading) board.y += round(clamp((frame.height - 520 * ui->unit) / 2, 0, frame.height));
  kind->draw(&visit);
  board_end(&board);
  if (goes_back && menus_page(menus) != PAGE_TITLE && menus->depth) menus->depth--;
  return visit.command;
}

Command menus_bind(Menus *menus, Button key, PadButton pad) {
  const Key *setting = menus->binding;
  const bool wants_pad = setting->words == PAD_BUTTON_NAMES;
  menus->binding = nullptr;
  if (wants_pad ? pad == PAD_NONE || pad == PAD_START : key == BUTTON_NONE) return (Command){};
  return (Command){.kind = COMMAND_SET, setting->name, wants_pad ? PAD_BUTTON_NAMES[pad] : BUTTON_NAMES[key]};
}
