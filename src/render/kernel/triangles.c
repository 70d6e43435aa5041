// Rasterises a cluster of triangles in a tile. They are set up a vector at a time, as most of a fine mesh's
// cover no pixel's centre or face away.
//
// An edge is a·x + b·y + c over the tile, and is positive within. Edges come from homogeneous coordinates, so a
// triangle that reaches behind the camera needs no clipping, and they are the corners' weights too.
#include "render/kernel/raster.h"

// Covers the rounding of the divisions that find a triangle's extent, in pixels.
constexpr float EXTENT_SLACK = 0.01F;

typedef struct {
  Lanes3 edges[3]; // a, b and c
  Lanes ahead[3];
  Lanes face;                        // as the tile's memory holds it
  LaneInts left, right, top, bottom; // in packets; all four are within
} Triangles;

// From the mesh to (x·w, y·w, w), measured from the tile's corner, where floats are precise enough.
typedef struct {
  float columns[4][3], ahead[4];
} TileProjection;

static TileProjection projection_in(const Tile *tile, const Placing *placing) {
  TileProjection projection;
  for (int i = 0; i < 4; i++) {
    const float *column = placing->to_screen[i];
    projection.columns[i][0] = column[0] - (float)tile->left * column[3];
    projection.columns[i][1] = column[1] - (float)tile->top * column[3];
    projection.columns[i][2] = column[3];
    projection.ahead[i] = column[2];
  }
  return projection;
}

// The cross product of two corners, doubled. In this form, two triangles that share an edge get exactly
// opposite values for it however the products are rounded, so no pixel falls between them.
static inline Lanes3 edge_between(Lanes3 a, Lanes3 b) {
  Lanes3 sum = lanes3_add(a, b), step = lanes3_sub(b, a);
  return (Lanes3){sum.y * step.z - sum.z * step.y, sum.z * step.x - sum.x * step.z,
                  sum.x * step.y - sum.y * step.x};
}

// The first and last pixel whose centres lie between three places along an axis; or all, if they mean nothing.
typedef struct {
  Lanes first, last;
} Extent;

static inline Extent extent_of(Lanes a, Lanes b, Lanes c, LaneMask in_front, int pixels) {
  Lanes low = lanes_select(in_front, lanes_min(a, lanes_min(b, c)), lanes_of(-1)),
        high = lanes_select(in_front, lanes_max(a, lanes_max(b, c)), lanes_of(TILE_SIDE));
  return (Extent){lanes_round(lanes_clamp(low - EXTENT_SLACK, 0, TILE_SIDE)),
                  lanes_round(lanes_clamp(high + EXTENT_SLACK, 0, (float)pixels)) - 1};
}

static inline LaneInts in_packets(Lanes pixel, int side) {
  return lanes_to_ints(pixel) >> __builtin_ctz((unsigned)side);
}

// Returns the set of those that may cover a pixel.
static INLINED unsigned find_extents(const Tile *tile, const Lanes3 corners[3], Triangles *set) {
  Lanes x[3], y[3];
  for (int i = 0; i < 3; i++) {
    Lanes inverse = lanes_inverse(lanes_max(corners[i].z, lanes_of(1e-9F)));
    x[i] = corners[i].x * inverse;
    y[i] = corners[i].y * inverse;
  }
  LaneMask in_front =
      lanes_less(lanes_of(1e-9F), lanes_min(corners[0].z, lanes_min(corners[1].z, corners[2].z)));
  Extent across = extent_of(x[0], x[1], x[2], in_front, tile->columns * PACKET_WIDTH),
         down = extent_of(y[0], y[1], y[2], in_front, tile->rows * PACKET_HEIGHT);
  Lanes room = lanes_min(across.last - across.first, down.last - down.first) + 0.5F;
  for (int i = 0; i < 3; i++) {
    Lanes3 e = set->edges[i];
    room = lanes_min(room, lanes_max(e.x * across.first, e.x * (across.last + 1)) +
                               lanes_max(e.y * down.first, e.y * (down.last + 1)) + e.z);
  }
  set->left = in_packets(across.first, PACKET_WIDTH);
  set->right = in_packets(across.last, PACKET_WIDTH);
  set->top = in_packets(down.first, PACKET_HEIGHT);
  set->bottom = in_packets(down.last, PACKET_HEIGHT);
  return mask_bits(lanes_less(lanes_of(0), room));
}

static unsigned set_up(const Tile *tile, const Facets *facets, const TileProjection *projection, int first,
                       Triangles *set) {
  const Sheaf *sheaf = &facets->cluster->sheaves[first / SHEAF_FACES];
  Lanes3 corners[3];
  for (int i = 0; i < 3; i++) {
    const float (*axes)[SHEAF_FACES] = sheaf->corners[i];
    Lanes3 at = {lanes_load(axes[0] + first % SHEAF_FACES), lanes_load(axes[1] + first % SHEAF_FACES),
                 lanes_load(axes[2] + first % SHEAF_FACES)};
    corners[i] = lanes3_add(lanes3_from(projection->columns, at), lanes3_of(projection->columns[3]));
    set->ahead[i] = lanes3_dot(at, lanes3_of(projection->ahead)) + projection->ahead[3];
  }
  for (int i = 0; i < 3; i++) set->edges[i] = edge_between(corners[(i + 2) % 3], corners[(i + 1) % 3]);
  Lanes winding = lanes3_dot(set->edges[0], corners[0]), front = winding * facets->placing->handedness;
  unsigned shown = mask_bits(
      lanes_less(lanes_of(0), facets->placing->side != 0 ? front * facets->placing->side : lanes_abs(front)));
  if (!shown) return 0;
  Lanes sign = lanes_select(lanes_less(winding, lanes_of(0)), lanes_of(-1), lanes_of(1));
  for (int i = 0; i < 3; i++) set->edges[i] = lanes3_scale(set->edges[i], sign);
  set->face = lanes_counting() + lanes_select(lanes_less(front, lanes_of(0)),
                                              lanes_of((float)(first + FACE_BACK)), lanes_of((float)first));
  return shown & find_extents(tile, corners, set);
}

static inline int lane_int(const LaneInts *lanes, int lane) { return ((const int32_t *)lanes)[lane]; }

// One of the set, in every lane. The edges' three a, three b and three c are each one Lanes3.
typedef struct {
  Lanes3 per_x, per_y, at_corner, ahead;
  Lanes face;
} OneTriangle;

static inline OneTriangle triangle_of(const Triangles *set, int lane) {
  const Lanes3 *e = set->edges;
  return (OneTriangle){
      lanes3_spread(&e[0].x, &e[1].x, &e[2].x, lane), lanes3_spread(&e[0].y, &e[1].y, &e[2].y, lane),
      lanes3_spread(&e[0].z, &e[1].z, &e[2].z, lane),
      lanes3_spread(&set->ahead[0], &set->ahead[1], &set->ahead[2], lane), lanes_spread(&set->face, lane)};
}

static inline Lanes3 weights_at(const OneTriangle *triangle, Pixels at) {
  return lanes3_along(lanes3_along(triangle->at_corner, triangle->per_y, at.y), triangle->per_x, at.x);
}

static inline LaneMask is_inside(Lanes3 weights) {
  return lanes_less(lanes_of(-1e-30F), lanes_min(weights.x, lanes_min(weights.y, weights.z)));
}

// The packets of a row in which each edge is positive somewhere.
static inline unsigned columns_touched(const OneTriangle *triangle, int row) {
  Lanes3 slack = lanes3_along(lanes3_scale(lanes3_abs(triangle->per_x), lanes_of(PACKET_WIDTH / 2.0F)),
                              lanes3_abs(triangle->per_y), lanes_of(PACKET_HEIGHT / 2.0F));
  unsigned columns = 0;
  for (int first = 0; first < PACKET_COLUMNS; first += LANE_COUNT) {
    Pixels middles = {(lanes_counting() + ((float)first + 0.5F)) * PACKET_WIDTH,
                      lanes_of(((float)row + 0.5F) * PACKET_HEIGHT)};
    columns |= mask_bits(is_inside(lanes3_add(weights_at(triangle, middles), slack))) << first;
  }
  return columns;
}

static INLINED void fill_packet(const Tile *tile, const Piece *piece, int surface, const OneTriangle *triangle,
                                int packet, bool is_shaded) {
  TileMemory *memory = tile->memory;
  Lanes3 weights = weights_at(triangle, packet_pixels(packet));
  Lanes share = 1 / (weights.x + weights.y + weights.z);
  LaneMask kept = keep_nearer(tile, piece, packet, is_inside(weights),
                              lanes3_dot(weights, triangle->ahead) * share * memory->stretch[packet], surface);
  if (!is_shaded) return;
  FacePoint *point = &memory->face_points[packet];
  *point = (FacePoint){lanes_select(kept, triangle->face, point->face),
                       lanes_select(kept, weights.y * share, point->second),
                       lanes_select(kept, weights.z * share, point->third)};
}

static INLINED void fill(const Tile *tile, const Piece *piece, int surface, const Triangles *set, int lane,
                         bool is_shaded) {
  const OneTriangle triangle = triangle_of(set, lane);
  const int left = lane_int(&set->left, lane), right = lane_int(&set->right, lane),
            bottom = lane_int(&set->bottom, lane);
  const unsigned span = (2U << right) - (1U << left);
  for (int row = lane_int(&set->top, lane); row <= bottom; row++)
    EACH_BIT (column, right - left > 2 ? span & columns_touched(&triangle, row) : span)
      fill_packet(tile, piece, surface, &triangle, row * PACKET_COLUMNS + column, is_shaded);
}

void KERNEL(raster_triangles)(const Tile *tile, const Piece *piece, int surface) {
  const Tile own_tile = *tile; // as copies, the compiler knows that no store changes them
  const Piece own = *piece;
  const TileProjection projection = projection_in(tile, own.facets.placing);
  const bool is_shaded = tile->pass->picture->colors;
  for (int first = 0; first < own.facets.cluster->faces; first += LANE_COUNT) {
    Triangles set;
    EACH_BIT (lane, set_up(tile, &own.facets, &projection, first, &set))
      fill(&own_tile, &own, surface, &set, lane, is_shaded);
  }
}
