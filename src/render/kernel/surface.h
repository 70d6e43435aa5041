// From what the rasteriser and the interior pass left in a packet, to the surfaces that its pixels see. A
// packet holds few different ones, and going through those is cheaper than gathering lane by lane.
#pragma once

#include "render/kernel/texture.h"
#include "render/kernel/tile.h"

typedef struct {
  Lanes3 point, normal, albedo;
  Lanes depth, glow, gloss, checker, mirror, sheen, mottle, openness;
  bool is_flat; // every lane is on a face that looks the same all over
} Surface;

static inline void surface_paint(Surface *surface, LaneMask lanes, const Paint *paint) {
  surface->albedo = lanes3_select(lanes, lanes3_of(paint->albedo), surface->albedo);
  surface->glow = lanes_select(lanes, lanes_of(paint->glow), surface->glow);
  surface->gloss = lanes_select(lanes, lanes_of(paint->gloss), surface->gloss);
  surface->checker = lanes_select(lanes, lanes_of(paint->checker), surface->checker);
  surface->mottle = lanes_select(lanes, lanes_of(paint->mottle), surface->mottle);
  surface->mirror = lanes_select(lanes, lanes_of(paint->mirror), surface->mirror);
  surface->sheen = lanes_select(lanes, lanes_of(paint->sheen), surface->sheen);
}

// Takes from a set of lanes those that have the same value as its first.
typedef struct {
  int value;
  LaneMask lanes;
} Alike;

static inline Alike take_alike(const Lanes *values, unsigned *set) {
  float value = lanes_at(values, __builtin_ctz(*set));
  LaneMask lanes = lanes_same(*values, lanes_of(value));
  *set &= ~mask_bits(lanes);
  return (Alike){(int)value, lanes};
}

// What a mesh's vertices give to the points between them.
typedef struct {
  Lanes3 normal, tint;
  Lanes u, v, uv_per_metre;
  bool varies;
} Blend;

static inline Lanes between(float first, float second, float third, Lanes3 shares) {
  return first * shares.x + second * shares.y + third * shares.z;
}

static inline Lanes3 between3(const float *first, const float *second, const float *third, Lanes3 shares) {
  return (Lanes3){between(first[0], second[0], third[0], shares),
                  between(first[1], second[1], third[1], shares),
                  between(first[2], second[2], third[2], shares)};
}

static INLINED void blend_face(Blend *blend, const Cluster *cluster, const float *linear, Alike face,
                               Lanes3 shares) {
  const Sheaf *sheaf = &cluster->sheaves[(unsigned)face.value % FACE_BACK / SHEAF_FACES];
  const int slot = face.value & (SHEAF_FACES - 1), *corners = sheaf->vertices[slot];
  const MeshVertex *a = &cluster->vertices[corners[0]], *b = &cluster->vertices[corners[1]],
                   *c = &cluster->vertices[corners[2]];
  blend->varies |= !sheaf->is_flat[slot];
  blend->normal = lanes3_select(face.lanes, between3(a->normal, b->normal, c->normal, shares), blend->normal);
  if (cluster->texture) {
    blend->u = lanes_select(face.lanes, between(a->uv[0], b->uv[0], c->uv[0], shares), blend->u);
    blend->v = lanes_select(face.lanes, between(a->uv[1], b->uv[1], c->uv[1], shares), blend->v);
    blend->uv_per_metre = lanes_select(face.lanes, lanes_of(sheaf->uv_per_metre[slot]), blend->uv_per_metre);
  }
  if (!cluster->is_tinted) return;
  Lanes tint[3];
  for (int i = 0; i < 3; i++)
    tint[i] = between(linear[color_channel(a->tint, i)], linear[color_channel(b->tint, i)],
                      linear[color_channel(c->tint, i)], shares);
  blend->tint = lanes3_select(face.lanes, (Lanes3){tint[0], tint[1], tint[2]}, blend->tint);
}

// A texture is read once for all the clusters that share it.
typedef struct {
  const Texture *texture;
  Blend blend;
  Lanes reach; // of a pixel that faces the eye, as a share of the texture's side; negative in other lanes
} Texturing;

static INLINED void apply_texture(Texturing *texturing, Surface *surface, Lanes3 direction) {
  Lanes facing = lanes_abs(lanes3_dot(surface->normal, direction)) *
                 lanes_rough_inverse_sqrt(lanes3_dot(surface->normal, surface->normal) + 1e-30F);
  Lanes3 texels = texture_read(texturing->texture, texturing->blend.u, texturing->blend.v,
                               lanes_greatest(texturing->reach * lanes_rough_inverse(facing + 0.1F)));
  surface->albedo = lanes3_select(lanes_less(texturing->reach, lanes_of(0)), surface->albedo,
                                  lanes3_times(surface->albedo, texels));
  texturing->reach = lanes_of(-1);
}

// Returns their normals, at any length.
static INLINED Lanes3 blend_facets(const Tile *tile, const Facets *facets, int packet, LaneMask lanes,
                                   Surface *surface, Texturing *texturing) {
  const FacePoint *point = &tile->memory->face_points[packet];
  const Lanes3 shares = {1 - point->second - point->third, point->second, point->third};
  Blend *blend = &texturing->blend;
  for (unsigned left = mask_bits(lanes); left;) {
    Alike face = take_alike(&point->face, &left);
    face.lanes &= lanes;
    blend_face(blend, facets->cluster, tile->pass->bins.linear, face, shares);
  }
  if (facets->cluster->is_tinted)
    surface->albedo = lanes3_select(lanes, lanes3_times(surface->albedo, blend->tint), surface->albedo);
  if (facets->cluster->texture)
    texturing->reach = lanes_select(
        lanes, blend->uv_per_metre * pixel_size_at(tile->pass, surface->depth) * facets->placing->shrink,
        texturing->reach);
  Lanes side = lanes_select(lanes_less(point->face, lanes_of(FACE_BACK)), lanes_of(1), lanes_of(-1));
  return lanes3_from(facets->placing->for_normals, lanes3_scale(blend->normal, side));
}

static inline Lanes3 round_normal(const Round *round, Lanes3 point) {
  Lanes3 offset = lanes3_sub(point, lanes3_of(round->start)), axis = lanes3_of(round->axis);
  return lanes3_along(offset, axis, -lanes_clamp(lanes3_dot(offset, axis), 0, round->length));
}

// The lanes of a packet that are not sky.
static inline unsigned solid_lanes(const Tile *tile, int packet) {
  return mask_bits(lanes_same(tile->memory->surface[packet], lanes_of(SURFACE_SKY))) ^ ALL_LANES;
}

static INLINED Surface find_surface(const Tile *tile, int packet, Rays rays) {
  const TileMemory *memory = tile->memory;
  Surface surface = {.depth = memory->depth[packet], .openness = lanes_of(1)};
  surface.point = lanes3_along(rays.origin, rays.direction, surface.depth);
  Texturing texturing = {.reach = lanes_of(-1)};
  for (unsigned left = solid_lanes(tile, packet); left;) {
    Alike seen = take_alike(&memory->surface[packet], &left);
    const Piece *piece = seen.value >= 0 ? tile->pieces.items[seen.value] : nullptr;
    surface_paint(&surface, seen.lanes,
                  piece ? &piece->paint : &tile->pass->interior.paints[SURFACE_FIELD - seen.value]);
    Lanes3 normal;
    if (!piece) {
      normal = lanes3_onto(tile->pass->interior.axes, memory->gradient[packet]);
      if (tile->pass->has_occlusion)
        surface.openness = lanes_select(seen.lanes, memory->openness[packet], surface.openness);
    } else if (piece->kind == PIECE_ROUND) {
      normal = round_normal(&piece->round, surface.point);
    } else {
      const Texture *texture = piece->facets.cluster->texture;
      if (texture && texturing.texture && texture != texturing.texture)
        apply_texture(&texturing, &surface, rays.direction);
      if (texture) texturing.texture = texture;
      normal = blend_facets(tile, &piece->facets, packet, seen.lanes, &surface, &texturing);
    }
    surface.normal = lanes3_select(seen.lanes, normal, surface.normal);
    texturing.blend.varies |= !piece || piece->kind == PIECE_ROUND;
  }
  if (texturing.texture) apply_texture(&texturing, &surface, rays.direction);
  surface.normal = lanes3_unit(surface.normal);
  surface.is_flat = !texturing.blend.varies;
  return surface;
}

static inline bool shows_same_faces(const TileMemory *memory, int first, int second) {
  return mask_bits(lanes_same(memory->surface[first], memory->surface[second]) &
                   (lanes_same(memory->face_points[first].face, memory->face_points[second].face) |
                    lanes_same(memory->surface[first], lanes_of(SURFACE_SKY)))) == ALL_LANES;
}

// Its normal and paint. Whole structs would be copied by a call, and not from the registers that hold them.
static INLINED void surface_take_look(Surface *restrict surface, const Surface *restrict from) {
  surface->normal = (Lanes3){from->normal.x, from->normal.y, from->normal.z};
  surface->albedo = (Lanes3){from->albedo.x, from->albedo.y, from->albedo.z};
  surface->glow = from->glow, surface->gloss = from->gloss, surface->checker = from->checker;
  surface->mirror = from->mirror, surface->sheen = from->sheen, surface->mottle = from->mottle;
  surface->is_flat = from->is_flat;
}
