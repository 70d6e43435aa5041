// Smooths the edges of a finished picture, by morphological anti-aliasing. Where two lines of pixels differ
// there is a seam. A run of seam that ends in a step is part of a slanted edge, and the pixels beside it are
// blended by the areas that the edge would cut from them.
#include <math.h>

#include "render/kernel/tile.h"

static_assert(TILE_SIDE == 64, "a line of a tile is one word");

// In the picture's own units, of which there are 255.
constexpr float LEAST_CONTRAST = 11.0F;

static inline Lanes brightness_at(const Color *colors) {
  LaneInts pixels;
  memcpy(&pixels, colors, sizeof pixels);
  return lanes_from_ints((pixels >> 16 & 255) * 2 + (pixels >> 6 & 1020) + (pixels >> 8 & 255) +
                         (pixels & 255)) *
         0.125F;
}

// Swaps ever smaller blocks across the diagonal.
static void transpose(uint64_t words[64]) {
  uint64_t mask = 0xffffffff;
  for (int side = 32; side; side >>= 1, mask ^= mask << side)
    for (int corner = 0; corner < 64; corner += 2 * side)
      for (int i = corner; i < corner + side; i++) {
        uint64_t swapped = (words[i] >> side ^ words[i + side]) & mask;
        words[i] ^= swapped << side;
        words[i + side] ^= swapped;
      }
}

// A tile, with its rows as the lines or with its columns.
typedef struct {
  const SeamLines *seams;
  int first_line, word, lines;
  int line_step, pixel_step; // in the picture
} Grid;

static Grid grid_of(const Smoothing *smoothing, int tile, int turned) {
  const Picture *picture = smoothing->rough;
  int columns = int_divide_up(picture->width, TILE_SIDE), column = tile % columns, row = tile / columns;
  int first = TILE_SIDE * (turned ? column : row);
  return (Grid){
      &smoothing->seams[turned],    first,
      turned ? row : column,        int_min(TILE_SIDE, (turned ? picture->width : picture->height) - first),
      turned ? 1 : picture->stride, turned ? picture->stride : 1};
}

static inline int word_index(const Grid *grid, int line) {
  return (grid->first_line + line) * grid->seams->words + grid->word;
}

static inline uint64_t first_bits(int count) { return count >= 64 ? ~(uint64_t)0 : ((uint64_t)1 << count) - 1; }

static void keep_words(const Grid *grid, const uint64_t *along, const uint64_t *across) {
  for (int line = 0; line < grid->lines; line++) {
    grid->seams->along[word_index(grid, line)] = along[line];
    grid->seams->across[word_index(grid, line)] = across[line];
  }
}

// A row of a tile, and the pixel after it.
typedef float Brightness[TILE_SIDE + LANE_COUNT];

static inline void measure_row(const Color *row, Brightness brightness) {
  for (int x = 0; x <= TILE_SIDE; x += LANE_COUNT) {
    Lanes some = brightness_at(row + x);
    memcpy(brightness + x, &some, sizeof some);
  }
}

static inline uint64_t contrasts(const float *first, const float *second) {
  uint64_t bits = 0;
  for (int x = 0; x < TILE_SIDE; x += LANE_COUNT)
    bits |= (uint64_t)mask_bits(
                lanes_less(lanes_of(LEAST_CONTRAST), lanes_abs(lanes_load(first + x) - lanes_load(second + x))))
            << x;
  return bits;
}

// It also starts the smooth picture as a copy, while the pixels are at hand.
void KERNEL(find_seams)(const Smoothing *smoothing, int tile) {
  const Picture *picture = smoothing->rough;
  const Grid rows = grid_of(smoothing, tile, 0), columns = grid_of(smoothing, tile, 1);
  const int corner = rows.first_line * picture->stride + columns.first_line;
  alignas(Lanes) Brightness brightness[TILE_SIDE + 1];
  for (int y = 0; y <= rows.lines; y++) {
    int start = corner + int_min(y, picture->height - 1 - rows.first_line) * picture->stride;
    measure_row(picture->colors + start, brightness[y]);
    if (y < rows.lines)
      memcpy(smoothing->smooth->colors + start, picture->colors + start, TILE_SIDE * sizeof(Color));
  }
  uint64_t below[TILE_SIDE] = {}, beside[TILE_SIDE] = {}, any = 0;
  for (int y = 0; y < rows.lines; y++) {
    uint64_t down = contrasts(brightness[y], brightness[y + 1]),
             right = contrasts(brightness[y], brightness[y] + 1);
    any |= below[y] = down & first_bits(columns.lines);
    any |= beside[y] = right & first_bits(picture->width - 1 - columns.first_line);
  }
  if (!any) return;
  keep_words(&rows, below, beside);
  transpose(below);
  transpose(beside);
  keep_words(&columns, beside, below);
}

typedef float Channels __attribute__((vector_size(16)));
typedef int32_t ChannelInts __attribute__((vector_size(16)));
typedef uint8_t ChannelBytes __attribute__((vector_size(4)));

// Squaring stands in for the gamma.
static inline Channels light_of(Color color) {
  Channels channels =
      __builtin_convertvector(__builtin_convertvector((ChannelBytes)color, ChannelInts), Channels);
  return channels * channels;
}

static inline Color blended(Color own, Color other, float share) {
  Channels light = light_of(own) + (light_of(other) - light_of(own)) * share;
  for (int i = 0; i < 4; i++) light[i] = sqrtf(light[i]);
  return (Color) __builtin_convertvector(__builtin_convertvector(light + 0.5F, ChannelInts), ChannelBytes);
}

// A run of the seam that follows a line. It may start and end in the tiles on either side.
typedef struct {
  int line, start, end;
} Run;

static inline bool is_crossed(const Grid *grid, int line, int at) {
  return grid->seams->across[word_index(grid, line) + (at + 64) / 64 - 1] >> (at & 63) & 1;
}

// The edge leaves the seam at the run's middle, and is half a pixel off at the step. `way` is 1 for the step at
// its start, and −1 for that at its end.
static INLINED void smooth_step(const Smoothing *smoothing, const Grid *grid, Run run, int way) {
  const int step = (way > 0 ? run.start : run.end) - 1, length = run.end - run.start;
  const int before = is_crossed(grid, run.line, step), side = is_crossed(grid, run.line + 1, step) - before;
  const int line = run.line + !before;
  if (!side || line < 0 || line >= grid->lines) return;
  if (length > 2 && is_crossed(grid, line + side, step)) return; // a true corner
  const int origin = (grid->first_line + line) * grid->line_step + grid->word * TILE_SIDE * grid->pixel_step;
  const float half = (float)length / 2, slope = 1 / (float)length;
  for (int i = 0; 2 * i < length; i++) {
    int at = step + (way > 0) + way * i, pixel = origin + at * grid->pixel_step;
    if (at < 0 || at >= TILE_SIDE) continue;
    float width = half - (float)i < 1 ? half - (float)i : 1;
    Color *color = &smoothing->smooth->colors[pixel];
    *color = blended(*color, smoothing->rough->colors[pixel - side * grid->line_step],
                     width * (0.5F - slope * ((float)i + width / 2)));
  }
}

static void smooth_lines(const Smoothing *smoothing, Grid grid) {
  const uint64_t stop = (uint64_t)1 << 63; // a run is followed this far into the next tile
  for (int line = -1; line < grid.lines; line++) {
    const uint64_t *word = &grid.seams->along[word_index(&grid, line)];
    for (uint64_t starts = *word & ~(*word << 1), ends = *word & ~(*word >> 1); starts;
         starts &= starts - 1, ends &= ends - 1) {
      Run run = {line, __builtin_ctzll(starts), __builtin_ctzll(ends) + 1};
      if (run.start == 0) run.start -= __builtin_clzll(~word[-1] | 1);
      if (run.end == TILE_SIDE) run.end += __builtin_ctzll(~word[1] | stop);
      smooth_step(smoothing, &grid, run, 1);
      smooth_step(smoothing, &grid, run, -1);
    }
  }
}

void KERNEL(smooth_tile)(const Smoothing *smoothing, int tile) {
  smooth_lines(smoothing, grid_of(smoothing, tile, 0));
  smooth_lines(smoothing, grid_of(smoothing, tile, 1));
}
