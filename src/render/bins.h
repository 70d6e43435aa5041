// Turns items into pieces (triangles and capsules, relative to the camera) and sorts them by screen tile.
// The work is split into shares that run in parallel. Everything lives in the frame's arenas.
#pragma once

#include "render/picture.h"
#include "render/view.h"

// A finish in linear light.
typedef struct {
  float albedo[3], glow, gloss, checker, mirror;
} Paint;

// Each edge is a·x + b·y + c over the screen, and is positive within. They come from homogeneous coordinates,
// so a triangle that reaches behind the camera needs no clipping, and they are the corners' weights too.
typedef struct {
  double edges[3][3];
  float ahead[3], normals[3][3];
  const MeshVertex *painted[3]; // its corners, if the mesh has tints; or else NULL
  const Texture *texture;
} Facet;

typedef struct {
  float start[3], axis[3], length, radius;
} Round;

typedef struct {
  int left, top, right, bottom; // right and bottom are just outside
} Rect;

typedef enum { PIECE_FACET, PIECE_ROUND, PIECE_GLOW } PieceKind;

typedef struct {
  PieceKind kind;
  bool is_skin, from_within;
  uint8_t portal;
  Rect rect;
  Paint paint;
  union {
    Facet facet;
    Round round;
  };
} Piece;

typedef struct BinEntry {
  const Piece *piece;
  const struct BinEntry *next;
} BinEntry;

enum { BIN_SHARES = 8 };
enum { BIN_STILL, BIN_MOVING, BIN_SKIN, BIN_GLOWS, BIN_LISTS };

typedef struct {
  View view;
  const float *linear;           // each of a colour channel's 256 values, in linear light
  const Items *lists[BIN_LISTS]; // any may be NULL
  bool casters_only;
  int columns, rows;
  const BinEntry **tiles[BIN_SHARES]; // each share's list for each tile
} Bins;

void bins_fill_share(Bins *bins, int share, Arena *arena);
bool bins_tile_is_empty(const Bins *bins, int tile);

Paint paint_of(const float *linear, Finish finish);
