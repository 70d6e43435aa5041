// What the rasteriser's files share.
#pragma once

#include "render/kernel/tile.h"

// From within, a skin hides nothing, unless it has an opening there. Returns the pixels that it kept.
static INLINED LaneMask keep_nearer(const Tile *tile, const Piece *piece, int packet, LaneMask covered,
                                    Lanes depth, int surface) {
  TileMemory *memory = tile->memory;
  covered &= lanes_less(tile->has_starts ? memory->start[packet] : lanes_of(0), depth);
  if (piece->from_within) {
    memory->skin[packet] = lanes_select(covered, lanes_max(memory->skin[packet], depth), memory->skin[packet]);
    if (!piece->portal) return (LaneMask){};
    covered &= KERNEL(within_openings)(tile, piece->portal, packet, depth);
  }
  LaneMask nearer = covered & lanes_less(depth, memory->depth[packet]);
  memory->depth[packet] = lanes_select(nearer, depth, memory->depth[packet]);
  memory->surface[packet] = lanes_select(nearer, lanes_of((float)surface), memory->surface[packet]);
  return nearer;
}

// The packets of a tile that a piece's rectangle touches.
static inline Rect packets_under(const Tile *tile, Rect rect) {
  return (Rect){int_max(rect.left - tile->left, 0) / PACKET_WIDTH,
                int_max(rect.top - tile->top, 0) / PACKET_HEIGHT,
                int_min(int_divide_up(rect.right - tile->left, PACKET_WIDTH), tile->columns),
                int_min(int_divide_up(rect.bottom - tile->top, PACKET_HEIGHT), tile->rows)};
}

#define EACH_PACKET_IN(span, packet)                                                                           \
  for (int row_ = (span).top; row_ < (span).bottom; row_++)                                                    \
    for (int packet = row_ * PACKET_COLUMNS + (span).left; (packet) < row_ * PACKET_COLUMNS + (span).right;    \
         (packet)++)

// `surface` is the piece's index in the tile.
void KERNEL(raster_triangles)(const Tile *tile, const Piece *piece, int surface);
