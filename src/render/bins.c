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
  Paint paint = {.glow = finish.glow,
                 .gloss = finish.gloss,
                 .checker = finish.checker,
                 .sheen = finish.sheen,
                 .mottle = finish.mottle};
  for (int i = 0; i < 3; i++) {
    paint.albedo[i] = linear[color_channel(finish.color, i)];
    paint.written[i] = (float)color_channel(finish.color, i) * (1.0F / 255);
  }
  return paint;
}

static vec3s vec3s_of(Vec3 v) { return (vec3s){{(float)v.x, (float)v.y, (float)v.z}}; }
static vec3s vec3s_from(const float v[3]) { return (vec3s){{v[0], v[1], v[2]}}; }

static vec4s project(const Binner *binner, vec3s offset) {
  return glms_mat4_mulv(binner->projection, glms_vec4(offset, 1));
}

// Along one axis of the screen: the pixels whose centres the points' hull may cover. A point behind the camera
// stretches the hull to the edge of the screen, on whichever sides it lies with respect to those in front.
[[gnu::always_inline]] static inline void cover(const vec4s *points, int count, int axis, int size, int *first,
                                                int *end) {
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

[[gnu::always_inline]] static inline bool find_rect(const Binner *binner, const vec4s *points, int count,
                                                    Rect *rect) {
  cover(points, count, 0, binner->bins->view.width, &rect->left, &rect->right);
  if (rect->left >= rect->right) return false;
  cover(points, count, 1, binner->bins->view.height, &rect->top, &rect->bottom);
  return rect->top < rect->bottom;
}

static void file_piece(Binner *binner, const Piece *value) {
  Piece *piece = ARENA_NEW(binner->arena, Piece, 1);
  *piece = *value;
  for (int row = piece->rect.top / TILE_SIDE; row * TILE_SIDE < piece->rect.bottom; row++)
    for (int column = piece->rect.left / TILE_SIDE; column * TILE_SIDE < piece->rect.right; column++) {
      const BinEntry **list = &binner->tiles[row * binner->bins->columns + column];
      BinEntry *entry = ARENA_NEW(binner->arena, BinEntry, 1);
      *entry = (BinEntry){piece, *list};
      *list = entry;
    }
}

static mat4s to_screen_from(const Binner *binner, const Pose *pose, Vec3 scale) {
  mat4s to_camera = {.col[3] = glms_vec4(vec3s_of(vec3_sub(pose->at, binner->bins->view.camera.pose.at)), 1)};
  for (int i = 0; i < 3; i++)
    to_camera.col[i] = glms_vec4(vec3s_of(vec3_scale(rotation_axis(&pose->rotation, i), scale.axis[i])), 0);
  return glms_mat4_mul(binner->projection, to_camera);
}

static bool find_box_rect(const Binner *binner, const mat4s *to_screen, vec3s centre, vec3s half, Rect *rect) {
  vec4s corners[8] = {glms_mat4_mulv(*to_screen, glms_vec4(glms_vec3_sub(centre, half), 1))};
  for (int axis = 0; axis < 3; axis++)
    for (int i = 0; i < 1 << axis; i++)
      corners[i + (1 << axis)] = glms_vec4_muladds(to_screen->col[axis], 2 * half.raw[axis], corners[i]);
  return find_rect(binner, corners, COUNT_OF(corners), rect);
}

static const Placing *placing_of(const Binner *binner, const Item *item, const mat4s *to_screen,
                                 bool from_within) {
  Placing *placing = ARENA_NEW(binner->arena, Placing, 1);
  memcpy(placing->to_screen, to_screen->raw, sizeof placing->to_screen);
  for (int i = 0; i < 3; i++)
    floats_of(vec3_scale(rotation_axis(&item->pose.rotation, i), fabsf(item->scale[0]) / item->scale[i]),
              placing->for_normals[i]);
  placing->handedness = (float)copysign(1, (double)item->scale[0] * item->scale[1] * item->scale[2]);
  placing->side = item->two_sided ? 0 : from_within ? -1.0F : 1.0F;
  placing->shrink = 1 / fabsf(item->scale[0]);
  return placing;
}

// In the mesh's frame: the eye; or, with w = 0, the way towards a parallel view.
static vec4s eye_within(const View *view, const Item *item) {
  Vec3 eye = view_is_parallel(view) ? rotation_undo(&item->pose.rotation, view->camera.pose.rotation.z)
                                    : pose_undo(&item->pose, view->camera.pose.at);
  return glms_vec4(glms_vec3_div(vec3s_of(eye), vec3s_from(item->scale)), view_is_parallel(view) ? 0.0F : 1.0F);
}

static bool faces_away(const Cluster *cluster, vec4s eye, float side) {
  vec3s sight = glms_vec3_sub(glms_vec3_scale(vec3s_from(cluster->centre), eye.w), glms_vec3(eye));
  return side * glms_vec3_dot(sight, vec3s_from(cluster->facing)) >
         (cluster->spread + 1e-3F) * glms_vec3_norm(sight) +
             2 * eye.w * glms_vec3_norm(vec3s_from(cluster->half));
}

static void bin_mesh(Binner *binner, const Item *item, Piece *piece) {
  const mat4s to_screen = to_screen_from(binner, &item->pose, vec3_from(item->scale));
  const vec4s eye = eye_within(&binner->bins->view, item);
  const Placing *placing = placing_of(binner, item, &to_screen, piece->from_within);
  for (const Cluster *cluster = item->mesh.items; cluster < item->mesh.items + item->mesh.count; cluster++) {
    piece->facets = (Facets){cluster, placing};
    if (!faces_away(cluster, eye, placing->side) &&
        find_box_rect(binner, &to_screen, vec3s_from(cluster->centre), vec3s_from(cluster->half), &piece->rect))
      file_piece(binner, piece);
  }
}

static void bin_occluder(Binner *binner, const Occluder *occluder) {
  const Pose *pose = &occluder->box.pose;
  const mat4s to_screen = to_screen_from(binner, pose, vec3_all(1));
  Piece piece = {PIECE_OCCLUDER, .block = {.radius = (float)occluder->radius, .reach = (float)occluder->reach}};
  if (!find_box_rect(binner, &to_screen, glms_vec3_zero(),
                     vec3s_of(vec3_add(occluder->box.half, vec3_all(occluder->radius + occluder->reach))),
                     &piece.rect))
    return;
  floats_of(vec3_sub(pose->at, binner->bins->view.camera.pose.at), piece.block.centre);
  floats_of(occluder->box.half, piece.block.half);
  for (int i = 0; i < 3; i++) floats_of(rotation_axis(&pose->rotation, i), piece.block.axes[i]);
  file_piece(binner, &piece);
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

static void bin_item(Binner *binner, const Item *item, int list) {
  if (binner->bins->casters_only && item->finish.shadowless) return;
  Piece piece;
  piece.kind = item->mesh.count ? PIECE_FACETS : list == BIN_GLOWS ? PIECE_GLOW : PIECE_ROUND;
  piece.from_within = list == BIN_SKIN;
  piece.portal = item->portal;
  piece.paint = paint_of(binner->bins->linear, item->finish);
  if (item->mesh.count) bin_mesh(binner, item, &piece);
  else bin_round(binner, item->round, &piece);
}

#define EACH_IN_SHARE(list, share, i)                                                                          \
  for (int i = (list) ? (list)->count * (share) / BIN_SHARES : 0;                                              \
       (list) && (i) < (list)->count * ((share) + 1) / BIN_SHARES; (i)++)

void bins_fill_share(Bins *bins, int share, Arena *arena) {
  bins->tiles[share] = ARENA_NEW(arena, const BinEntry *, bins->columns * bins->rows);
  Binner binner = {.bins = bins,
                   .tiles = bins->tiles[share],
                   .arena = arena,
                   .pixel_size = (float)view_pixel_size(&bins->view)};
  view_projection(&bins->view, bins->view.camera.pose.at, binner.projection.raw);
  for (int list = 0; list < BIN_LISTS; list++)
    EACH_IN_SHARE (bins->lists[list], share, i) bin_item(&binner, &bins->lists[list]->items[i], list);
  for (int list = 0; list < COUNT_OF(bins->occluders); list++)
    EACH_IN_SHARE (bins->occluders[list], share, i) bin_occluder(&binner, &bins->occluders[list]->items[i]);
}

bool bins_tile_is_empty(const Bins *bins, int tile) {
  for (int share = 0; share < BIN_SHARES; share++)
    if (bins->tiles[share][tile]) return false;
  return true;
}
