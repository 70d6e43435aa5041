#include "render/bins.h"

#include <cglm/struct.h>
#include <string.h>

typedef struct {
  const Bins *bins;
  const BinEntry **tiles;
  Arena *arena;
  mat4s projection; // of offsets from the camera
  float pixel_size;
} Binner;

Paint paint_of(const float *linear, Finish finish) {
  Paint paint = {.glow = finish.glow, .gloss = finish.gloss, .checker = finish.checker};
  for (int i = 0; i < 3; i++) paint.albedo[i] = linear[color_channel(finish.color, i)];
  return paint;
}

static vec3s vec3s_of(Vec3 v) { return (vec3s){{(float)v.x, (float)v.y, (float)v.z}}; }

static vec4s project(const Binner *binner, vec3s offset) {
  return glms_mat4_mulv(binner->projection, glms_vec4(offset, 1));
}

// Along one axis of the screen: the pixels whose centres the points' hull may cover. A point behind the camera
// stretches the hull to the edge of the screen, on whichever sides it lies with respect to those in front.
static inline __attribute__((always_inline)) void cover(const vec4s *points, int count, int axis, int size,
                                                        int *first, int *end) {
  float low = INFINITY, high = -INFINITY;
  for (int i = 0; i < count; i++) {
    if (points[i].w <= 0) continue;
    low = glm_min(low, points[i].raw[axis] / points[i].w);
    high = glm_max(high, points[i].raw[axis] / points[i].w);
  }
  bool open_low = false, open_high = false;
  for (int i = 0; i < count && low <= high; i++) {
    open_low |= points[i].w <= 0 && points[i].raw[axis] <= low * points[i].w;
    open_high |= points[i].w <= 0 && points[i].raw[axis] >= high * points[i].w;
  }
  const float slack = 0.01F; // covers the rounding of the divisions
  *first = open_low ? 0 : (int)glm_clamp(low + 1.5F - slack, 1, (float)size + 1) - 1;
  *end = open_high ? size : (int)glm_clamp(high + 0.5F + slack, 0, (float)size);
}

static inline __attribute__((always_inline)) bool find_rect(const Binner *binner, const vec4s *points,
                                                            int count, Rect *rect) {
  cover(points, count, 0, binner->bins->view.width, &rect->left, &rect->right);
  if (rect->left >= rect->right) return false;
  cover(points, count, 1, binner->bins->view.height, &rect->top, &rect->bottom);
  return rect->top < rect->bottom;
}

static bool facet_reaches_tile(const Facet *facet, int column, int row) {
  for (int i = 0; i < 3; i++) {
    const double *e = facet->edges[i];
    if (e[0] * (column + (e[0] > 0)) * TILE_SIDE + e[1] * (row + (e[1] > 0)) * TILE_SIDE + e[2] < 0)
      return false;
  }
  return true;
}

static void file_piece(Binner *binner, const Piece *value) {
  Piece *piece = ARENA_NEW(binner->arena, Piece, 1);
  *piece = *value;
  for (int row = piece->rect.top / TILE_SIDE; row * TILE_SIDE < piece->rect.bottom; row++)
    for (int column = piece->rect.left / TILE_SIDE; column * TILE_SIDE < piece->rect.right; column++) {
      if (piece->kind == PIECE_FACET && !facet_reaches_tile(&piece->facet, column, row)) continue;
      const BinEntry **list = &binner->tiles[row * binner->bins->columns + column];
      BinEntry *entry = ARENA_NEW(binner->arena, BinEntry, 1);
      *entry = (BinEntry){piece, *list};
      *list = entry;
    }
}

// Products of floats are exact in doubles, so two triangles that share an edge get exactly opposite values
// for it, and no pixel falls between them. Returns a value that is positive if the triangle faces the camera.
static double find_edges(const vec4s corners[3], Facet *facet) {
  for (int i = 0; i < 3; i++) {
    vec4s a = corners[(i + 2) % 3], b = corners[(i + 1) % 3];
    Vec3 edge = vec3_cross(vec3(a.x, a.y, a.w), vec3(b.x, b.y, b.w));
    memcpy(facet->edges[i], edge.axis, sizeof edge.axis);
    facet->ahead[i] = corners[i].z;
  }
  return facet->edges[0][0] * corners[0].x + facet->edges[0][1] * corners[0].y +
         facet->edges[0][2] * corners[0].w;
}

static vec3s vec3s_from(const float v[3]) { return (vec3s){{v[0], v[1], v[2]}}; }

typedef struct {
  mat4s to_screen;
  mat3s for_normals;
  double handedness; // −1 if the item is mirrored
} Placing;

static Placing placing_of(const Binner *binner, const Item *item) {
  const Vec3 axes[] = {item->pose.rotation.x, item->pose.rotation.y, item->pose.rotation.z};
  Placing placing = {.handedness = copysign(1, (double)item->scale[0] * item->scale[1] * item->scale[2])};
  mat4s to_camera = {.col[3] =
                         glms_vec4(vec3s_of(vec3_sub(item->pose.at, binner->bins->view.camera.pose.at)), 1)};
  for (int i = 0; i < 3; i++) {
    to_camera.col[i] = glms_vec4(vec3s_of(vec3_scale(axes[i], item->scale[i])), 0);
    placing.for_normals.col[i] = vec3s_of(vec3_scale(axes[i], fabsf(item->scale[0]) / item->scale[i]));
  }
  placing.to_screen = glms_mat4_mul(binner->projection, to_camera);
  return placing;
}

// Most of a fine mesh's triangles cover no pixel's centre, so that is asked first.
static void bin_mesh(Binner *binner, const Item *item, Piece *piece) {
  const Mesh *mesh = item->mesh;
  const Placing placing = placing_of(binner, item);
  Facet *facet = &piece->facet;
  for (const MeshFace *face = mesh->faces.items; face < mesh->faces.items + mesh->faces.count; face++) {
    vec4s corners[3];
    for (int i = 0; i < 3; i++)
      corners[i] = glms_mat4_mulv(placing.to_screen,
                                  glms_vec4(vec3s_from(mesh->vertices.items[face->corners[i]].at), 1));
    if (!find_rect(binner, corners, 3, &piece->rect)) continue;
    double facing = find_edges(corners, facet);
    bool is_front = facing * placing.handedness > 0;
    if (facing == 0 || (!item->two_sided && is_front == piece->from_within)) continue;
    for (int i = 0; i < 3; i++) {
      const MeshVertex *vertex = &mesh->vertices.items[face->corners[i]];
      glm_vec3_scale(glms_mat3_mulv(placing.for_normals, vec3s_from(vertex->normal)).raw, is_front ? 1 : -1,
                     facet->normals[i]);
      facet->painted[i] = mesh->is_painted ? vertex : NULL;
      for (int j = 0; facing < 0 && j < 3; j++) facet->edges[i][j] *= -1;
    }
    facet->texture = face->texture ? &mesh->textures[face->texture - 1] : NULL;
    file_piece(binner, piece);
  }
}

// The four corners of the camera-aligned box around a sphere that decide its extent on both axes of the screen.
static void box_sphere(const Binner *binner, vec3s centre, float radius, vec4s corners[4]) {
  const View *view = &binner->bins->view;
  vec4s middle = project(binner, centre);
  for (int i = 0; i < 4; i++) {
    float across = (i & 1 ? radius : -radius) / binner->pixel_size;
    float deeper = view_is_parallel(view) ? 0 : i & 2 ? radius : -radius;
    corners[i] = glms_vec4_add(middle, (vec4s){{across + deeper * (float)view->width / 2,
                                                across + deeper * (float)view->height / 2, 0, deeper}});
  }
}

static void bin_round(Binner *binner, Capsule capsule, Piece *piece) {
  vec3s start = vec3s_of(vec3_sub(capsule.spine.start, binner->bins->view.camera.pose.at));
  piece->round = (Round){.start = {start.x, start.y, start.z}, .radius = (float)capsule.radius};
  vec4s corners[8];
  box_sphere(binner, start, piece->round.radius, corners);
  if (!vec3_is_zero(capsule.spine.vector)) {
    piece->round.length = (float)vec3_length(capsule.spine.vector);
    floats_of(vec3_unit_or(capsule.spine.vector, VEC3_UP), piece->round.axis);
    box_sphere(binner, glms_vec3_add(start, vec3s_of(capsule.spine.vector)), piece->round.radius, corners + 4);
  }
  if (find_rect(binner, corners, piece->round.length > 0 ? 8 : 4, &piece->rect)) file_piece(binner, piece);
}

void bins_fill_share(Bins *bins, int share, Arena *arena) {
  bins->tiles[share] = ARENA_NEW(arena, const BinEntry *, bins->columns * bins->rows);
  Binner binner = {.bins = bins,
                   .tiles = bins->tiles[share],
                   .arena = arena,
                   .pixel_size = (float)view_pixel_size(&bins->view)};
  view_projection(&bins->view, bins->view.camera.pose.at, binner.projection.raw);
  for (int list = 0; list < BIN_LISTS; list++) {
    const Items *items = bins->lists[list];
    for (int i = items ? items->count * share / BIN_SHARES : 0;
         items && i < items->count * (share + 1) / BIN_SHARES; i++) {
      const Item *item = &items->items[i];
      if (bins->casters_only && item->finish.shadowless) continue;
      Piece piece;
      piece.kind = item->mesh ? PIECE_FACET : list == BIN_GLOWS ? PIECE_GLOW : PIECE_ROUND;
      piece.is_skin = item->is_skin;
      piece.from_within = list == BIN_SKIN;
      piece.portal = item->portal;
      piece.paint = paint_of(bins->linear, item->finish);
      if (item->mesh) bin_mesh(&binner, item, &piece);
      else bin_round(&binner, item->round, &piece);
    }
  }
}

bool bins_tile_is_empty(const Bins *bins, int tile) {
  for (int share = 0; share < BIN_SHARES; share++)
    if (bins->tiles[share][tile]) return false;
  return true;
}
