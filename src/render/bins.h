// Turns items into pieces (clusters of triangles, capsules and occluders, relative to the camera) and sorts
// them by screen tile. The work is split into shares that run in parallel. Everything lives in the frame's
// arenas.
#pragma once

#include "render/picture.h"
#include "render/view.h"

// A finish in linear light.
typedef struct {
  float albedo[3], glow, gloss, checker, mirror, sheen, mottle;
  float written[3]; // the albedo with its gamma
} Paint;

// How an item's mesh lies before the camera.
typedef struct {
  float to_screen[4][4]; // see view_projection
  float for_normals[3][3];
  float handedness; // −1 if it is mirrored
  float side;       // that is drawn: 1 for the front, −1 for the back, and 0 for both
  float shrink;     // the mesh's units in a metre
} Placing;

typedef struct {
  const Cluster *cluster;
  const Placing *placing;
} Facets;

// An occluder.
typedef struct {
  float centre[3], axes[3][3], half[3], radius, reach;
} Block;

typedef struct {
  float start[3], axis[3], length, radius;
} Round;

typedef struct {
  int left, top, right, bottom; // right and bottom are just outside
} Rect;

typedef enum { PIECE_FACETS, PIECE_ROUND, PIECE_GLOW, PIECE_OCCLUDER } PieceKind;

typedef struct {
  PieceKind kind;
  bool from_within;
  uint8_t portal;
  Rect rect;
  Paint paint;
  union {
    Facets facets;
    Round round;
    Block block;
  };
} Piece;

typedef struct BinEntry {
  const Piece *piece;
  const struct BinEntry *next;
} BinEntry;

constexpr int BIN_SHARES = 8;
enum { BIN_STILL, BIN_MOVING, BIN_SKIN, BIN_GLOWS, BIN_LISTS };

typedef struct {
  View view;
  const float *linear;           // each of a colour channel's 256 values, in linear light
  const Items *lists[BIN_LISTS]; // any may be null
  const Occluders *occluders[2]; // likewise
  bool casters_only;
  int columns, rows;
  const BinEntry **tiles[BIN_SHARES]; // each share's list for each tile
} Bins;

void bins_fill_share(Bins *bins, int share, Arena *arena);
bool bins_tile_is_empty(const Bins *bins, int tile);

Paint paint_of(const float *linear, Finish finish);
