#include "ui/board.h"

#include "base/maths.h"

constexpr double GAP = 5;
constexpr double INDENT = 14;
constexpr double ROW_HEIGHT = 34;
constexpr double TEXT_SIZE = 17;
constexpr double SCROLL_BAR = 10;

// Scrolling keeps this much in view around the focus, such as a heading.
constexpr double CONTEXT = 90;

Board board_begin(Ui *ui, Bookmark *bookmark, Area frame) {
  const Picture *whole = ui->canvas;
  const int left = (int)clamp(frame.x, 0, whole->width - 1), top = (int)clamp(frame.y, 0, whole->height - 1);
  Picture canvas = picture_part(whole, (int)clamp(frame.width, 1, whole->width - left),
                                (int)clamp(frame.height, 1, whole->height - top));
  canvas.colors += top * whole->stride + left;
  const Spot at = ui->input.pointer;
  const bool moved = bookmark->has_begun && (at.x != bookmark->pointer.x || at.y != bookmark->pointer.y);
  bookmark->pointer = at;
  bookmark->has_begun = true;
  bookmark->is_dragging &= ui->input.is_down;
  return (Board){ui, bookmark, canvas, {at.x - left, at.y - top}, moved, .y = -round(bookmark->scroll)};
}

// The nearest that lies wholly that way, counting a sideways miss as further; or −1.
static int neighbour(const Board *board, Area from, Spot way) {
  int best = -1;
  double least = INFINITY;
  for (int i = 0; i < board->items.count; i++) {
    const Area to = board->items.items[i];
    const double gap = way.x > 0   ? to.x - from.x - from.width
                       : way.x < 0 ? from.x - to.x - to.width
                       : way.y > 0 ? to.y - from.y - from.height
                                   : from.y - to.y - to.height;
    const double cost = way.x != 0 ? (to.y == from.y ? gap : INFINITY) : 1000 * gap + fabs(to.x - from.x);
    if (gap >= 0 && cost < least) {
      least = cost;
      best = i;
    }
  }
  return best;
}

static void move_focus(Board *board) {
  Bookmark *bookmark = board->bookmark;
  const SDL_Keycode key = board->ui->input.key;
  const Spot way = {(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
  const int count = board->items.count;
  bookmark->focus = int_max(int_min(bookmark->focus, count - 1), 0);
  if (!count || (way.x == 0 && way.y == 0)) return;
  const int next = neighbour(board, board->items.items[bookmark->focus], way);
  bookmark->focus = next >= 0 ? next : (bookmark->focus + (int)(way.x + way.y) + count) % count;
}

void board_end(Board *board) {
  Bookmark *bookmark = board->bookmark;
  const Ui *ui = board->ui;
  const double room = board->canvas.height, context = lesser(CONTEXT * ui->unit, room / 4);
  const bool follows_focus = ui->input.key || bookmark->height == 0;
  bookmark->height = board->y + round(bookmark->scroll);
  move_focus(board);
  if (follows_focus && board->items.count) {
    const Area focus = board->items.items[bookmark->focus];
    bookmark->scroll +=
        focus.y < context ? focus.y - context : greater(focus.y + focus.height + context - room, 0);
  }
  bookmark->scroll = clamp(bookmark->scroll - ui->input.wheel * 2 * ROW_HEIGHT * ui->unit, 0,
                           greater(bookmark->height - room, 0));
  if (bookmark->height <= room) return;
  const double x = board->canvas.width - 2 * ui->unit, top = room * bookmark->scroll / bookmark->height;
  canvas_line(&board->canvas, (Spot){x, top}, (Spot){x, top + room * room / bookmark->height}, 3 * ui->unit,
              (Ink){UI_DIM, 0.7F});
}

Area board_row(Board *board, double height) {
  const double unit = board->ui->unit;
  const Area row = {0, board->y, greater(board->canvas.width - SCROLL_BAR * unit, 1), round(height * unit)};
  board->y += row.height + ceil(GAP * unit);
  return row;
}

static bool is_in_view(const Board *board, Area area) {
  return area.y < board->canvas.height && area.y + area.height > 0;
}

void board_label(Board *board, Area area, double place, const char *text, double size, Color color) {
  if (!is_in_view(board, area)) return;
  const Ui *ui = board->ui;
  const double indent = lesser(INDENT * ui->unit, area.width / 12), room = area.width - 2 * indent;
  Label label = {text, int_max((int)(size * ui->unit + 0.5), 1), 0};
  Spot extent = text_size(ui->typeface, label);
  if (extent.x > room) {
    label.size = int_max((int)(label.size * greater(room / extent.x, 0.6)), 1);
    extent = text_size(ui->typeface, label);
  }
  Picture clipped = picture_part(&board->canvas, (int)clamp(area.x + area.width, 0, board->canvas.width),
                                 board->canvas.height);
  text_draw(
      ui->typeface, &clipped, label,
      (Spot){area.x + indent + place * greater(room - extent.x, 0), area.y + (area.height - extent.y) / 2},
      (Ink){color, 1});
}

void board_text(Board *board, const char *text, double size, Color color) {
  const Ui *ui = board->ui;
  const Label label = {text, int_max((int)(size * ui->unit + 0.5), 1),
                       int_max((int)(board->canvas.width - SCROLL_BAR * ui->unit), 1)};
  const Area row = board_row(board, text_size(ui->typeface, label).y / ui->unit);
  if (is_in_view(board, row))
    text_draw(ui->typeface, &board->canvas, label, (Spot){row.x, row.y}, (Ink){color, 1});
}

static bool is_under_pointer(const Board *board, Area area) {
  const Spot at = board->pointer;
  return at.x >= area.x && at.x < area.x + area.width && at.y >= greater(area.y, 0) &&
         at.y < lesser(area.y + area.height, board->canvas.height);
}

// The focus is told by its brightness, and not by a hue.
ItemState board_item(Board *board, Area area) {
  const Ui *ui = board->ui;
  Bookmark *bookmark = board->bookmark;
  const int index = board->items.count;
  const SDL_Keycode key = ui->input.key;
  const bool is_under = is_under_pointer(board, area) && !bookmark->is_dragging;
  ARRAY_PUSH(ui->arena, &board->items, area);
  if (is_under && (board->pointer_moved || ui->input.clicks)) bookmark->focus = index;
  const bool has_focus = bookmark->focus == index;
  if (is_in_view(board, area))
    canvas_panel(&board->canvas, (Spot){area.x, area.y}, (Spot){area.width, area.height}, 7 * ui->unit,
                 has_focus ? (Ink){UI_INK, 1} : (Ink){0x39435c, 0.55F});
  return (ItemState){has_focus, (is_under && ui->input.clicks) || (has_focus && board_key_chooses(key))};
}

static Area part_of(Area row, double from, double to) {
  return (Area){row.x + from * row.width, row.y, (to - from) * row.width, row.height};
}

static ItemState labelled_item(Board *board, Area row, const char *text, const char *note, double text_share) {
  const ItemState state = board_item(board, row);
  board_label(board, part_of(row, 0, text_share), 0, text, TEXT_SIZE, state.has_focus ? UI_SHADE : UI_INK);
  if (note)
    board_label(board, part_of(row, text_share, 1), 1, note, TEXT_SIZE - 2,
                state.has_focus ? UI_SHADE : UI_ACCENT);
  return state;
}

bool board_button(Board *board, const char *text, const char *note) {
  return labelled_item(board, board_row(board, ROW_HEIGHT), text, note, note ? 0.62 : 1).is_chosen;
}

// It is used up, so that it does not move the focus as well.
static int take_sideways_key(Board *board, ItemState state) {
  SDL_Keycode *key = &board->ui->input.key;
  const int way = state.has_focus ? (*key == SDLK_RIGHT) - (*key == SDLK_LEFT) : 0;
  if (way) *key = SDLK_UNKNOWN;
  return way;
}

int board_choice(Board *board, const char *text, const char *value) {
  const ItemState state = labelled_item(board, board_row(board, ROW_HEIGHT), text,
                                        arena_format(board->ui->arena, "‹  %s  ›", value), 0.6);
  return state.is_chosen + take_sideways_key(board, state);
}

bool board_slider(Board *board, const char *text, const char *value, double *share, double step) {
  const Ui *ui = board->ui;
  const Area row = board_row(board, ROW_HEIGHT), track = part_of(row, 0.52, 0.83);
  const ItemState state = labelled_item(board, row, text, value, 0.5);
  const double before = *share, y = row.y + row.height / 2;
  board->bookmark->is_dragging |= ui->input.clicks && is_under_pointer(board, part_of(row, 0.5, 0.85));
  *share =
      clamp(state.has_focus && board->bookmark->is_dragging ? (board->pointer.x - track.x) / track.width
                                                            : *share + step * take_sideways_key(board, state),
            0, 1);
  const Spot knob = {track.x + *share * track.width, y};
  const Ink ink = {state.has_focus ? UI_SHADE : UI_ACCENT, 1};
  canvas_line(&board->canvas, knob, (Spot){track.x + track.width, y}, 2 * ui->unit, (Ink){UI_DIM, 1});
  canvas_line(&board->canvas, (Spot){track.x, y}, knob, 4 * ui->unit, ink);
  canvas_line(&board->canvas, knob, knob, 14 * ui->unit, ink);
  return *share != clamp(before, 0, 1);
}
