// Reads the shadow map, and blends a square of its texels for each pixel. Gathers are slow, so a packet takes
// one to learn whether it is at a shadow's edge, and most are not.
#include "render/kernel/light.h"

// A packet whose squares all lie within this many texels of each other reads those one by one, for all lanes.
constexpr int WIDEST_WINDOW = 14;

// Where a packet asks: the middles of its squares, less half a texel, and their depth as seen from the sun.
typedef struct {
  Lanes u, v, depth;
} Footprint;

typedef struct {
  const float *depths;
  int stride, side; // of the square
} Filter;

static inline Lanes projected(const float matrix[4][4], int row, Lanes3 p) {
  return p.x * matrix[0][row] + p.y * matrix[1][row] + p.z * matrix[2][row] + matrix[3][row];
}

// The point is lifted off its surface by more than half a square, or the surface would shade itself in stripes.
static inline Footprint footprint_of(const Pass *pass, const Surface *surface, int side) {
  const ShadowMap *map = &pass->lighting.shadows;
  const float margin = (float)side / 2, last = (float)map->depths->width - 1.01F - margin;
  Lanes3 point =
      lanes3_along(surface->point, surface->normal,
                   (0.8F + 0.45F * (float)side) * map->texel + pixel_size_at(pass, surface->depth) / 2);
  return (Footprint){lanes_clamp(projected(map->projection, 0, point) - 0.5F, margin, last),
                     lanes_clamp(projected(map->projection, 1, point) - 0.5F, margin, last),
                     projected(map->projection, 2, point) - map->texel};
}

// Each pixel looks away from the packet's middle: those at its sides as far as their squares go, and those
// within only a little, so that a thin shadow has no room to pass between them.
static inline Lanes outwards(Lanes at, int side, float way) {
  static const float REACH[16] = {1, 0.3F, 0.3F, 1, 1, 0.3F, 0.3F, 1, 1, 0.3F, 0.3F, 1, 1, 0.3F, 0.3F, 1};
  Lanes reach = lanes_load(REACH) * (way * (float)(side - 1) / 2);
  return at + 0.5F + lanes_select(lanes_less(2 * at, lanes_of(at[0] + at[LANE_COUNT - 1])), -reach, reach);
}

static inline unsigned probe(Filter filter, const Footprint *at, float way) {
  LaneInts texels = lanes_to_ints(outwards(at->v, filter.side, way)) * filter.stride +
                    lanes_to_ints(outwards(at->u, filter.side, 1));
  return mask_bits(lanes_less(at->depth, lanes_gather(filter.depths, texels)));
}

// A box of side − 1 texels covers this much of the texel that is so far from its middle.
static inline Lanes texel_weight(Filter filter, Lanes offset) {
  return lanes_clamp((float)filter.side / 2 - lanes_abs(offset), 0, 1);
}

// Goes over a window of texels from `left` and `top`, which are either each lane's own or shared by all.
static INLINED Lanes blend_window(Filter filter, const Footprint *at, Lanes left, Lanes top, int columns,
                                  int rows, bool is_shared) {
  const LaneInts corner = lanes_to_ints(top) * filter.stride + lanes_to_ints(left);
  Lanes weights[WIDEST_WINDOW], sum = lanes_of(0);
  for (int x = 0; x < columns; x++) weights[x] = texel_weight(filter, at->u - left - (float)x);
  for (int y = 0; y < rows; y++) {
    const float *row = filter.depths + y * filter.stride;
    Lanes lit = lanes_of(0);
    for (int x = 0; x < columns; x++) {
      Lanes nearest = is_shared ? lanes_of(row[corner[0] + x]) : lanes_gather(row + x, corner);
      lit += lanes_select(lanes_less(at->depth, nearest), weights[x], lanes_of(0));
    }
    sum += lit * texel_weight(filter, at->v - top - (float)y);
  }
  return sum * (1.0F / (float)((filter.side - 1) * (filter.side - 1)));
}

static inline Lanes blend(Filter filter, const Footprint *at) {
  const float margin = (float)filter.side / 2 - 1;
  const Lanes left = lanes_from_ints(lanes_to_ints(at->u - margin)),
              top = lanes_from_ints(lanes_to_ints(at->v - margin));
  const float least_left = -lanes_greatest(-left), least_top = -lanes_greatest(-top);
  const int columns = (int)(lanes_greatest(left) - least_left) + filter.side,
            rows = (int)(lanes_greatest(top) - least_top) + filter.side;
  return columns <= WIDEST_WINDOW && rows * columns <= 2 * LANE_COUNT * filter.side * filter.side
             ? blend_window(filter, at, lanes_of(least_left), lanes_of(least_top), columns, rows, true)
             : blend_window(filter, at, left, top, filter.side, filter.side, false);
}

// Shadows fade out towards the sides of the map.
static inline Lanes off_the_map(const ShadowMap *map, const Footprint *at) {
  const float half = (float)map->depths->width / 2;
  return lanes_clamp(lanes_max(lanes_abs(at->u - half), lanes_abs(at->v - half)) * (25 / half) - 23.5F, 0, 1);
}

static INLINED void find_by(const Pass *restrict pass, Sight *restrict sights, unsigned set, int side) {
  const ShadowMap *map = &pass->lighting.shadows;
  const Filter filter = {map->depths->depths, map->depths->stride, side};
  Footprint footprints[PACKET_COLUMNS];
  unsigned sunward = 0, edges = 0;
  EACH_BIT (i, set) {
    const Surface *surface = &sights[i].surface;
    footprints[i] = footprint_of(pass, surface, side);
    sights[i].sunshine = off_the_map(map, &footprints[i]);
    sunward |=
        (unsigned)mask_any(lanes_less(lanes_of(0), lanes3_dot(surface->normal, lanes3_of(pass->lighting.sun))) &
                           lanes_less(sights[i].sunshine, lanes_of(1)))
        << i;
  }
  EACH_BIT (i, sunward) {
    // A packet that is one row high reaches only two corners at a time.
    unsigned lit = probe(filter, &footprints[i], 1),
             again = PACKET_HEIGHT > 1 ? lit : probe(filter, &footprints[i], -1);
    bool is_lit = (lit & again) == ALL_LANES;
    sights[i].sunshine = lanes_max(sights[i].sunshine, lanes_of(is_lit));
    edges |= (unsigned)(!is_lit & ((lit | again) != 0)) << i;
  }
  EACH_BIT (i, edges) sights[i].sunshine = lanes_max(sights[i].sunshine, blend(filter, &footprints[i]));
}

// From above a texel is a pixel, and a wider blend would not be seen.
[[gnu::flatten]] void KERNEL(find_sunshine)(const Pass *pass, Sight *sights, unsigned set) {
  if (has_perspective(pass)) find_by(pass, sights, set, 4);
  else find_by(pass, sights, set, 2);
}
