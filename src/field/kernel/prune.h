// Lipschitz pruning: finds which operations of a tape can matter within each of 64 round cells.
//
// A distance changes no faster than the point moves, so its value at a cell's centre bounds it over the cell.
// A tape pruned for some cells agrees with the whole one wherever, in them, the surface is within the band.
// Farther out it has the same sign but may overstate, so a march must not step beyond those cells with it.
#pragma once

#include "field/kernel/evaluate.h"

constexpr int CELL_COUNT = 64;
constexpr int CELL_VECTORS = CELL_COUNT / LANE_COUNT;

// One bit for each cell.
typedef uint64_t CellSet;

typedef struct {
  Lanes3 centre[CELL_VECTORS];
  Lanes radius[CELL_VECTORS], band[CELL_VECTORS];
  float reach; // the tape will also be asked this far outside the cells, about surfaces this near
} Cells;

// What is known of one operation. For a combination, [0] is about its first operand and [1] its second.
typedef struct {
  Lanes least_band[2][CELL_VECTORS]; // in which the operand matters
  CellSet needed[2];
  int first; // where this operation's subtree starts on the tape
} Verdict;

// Fills one verdict for each operation, and returns the cells that may hold any surface or solid.
CellSet KERNEL(field_judge)(Tape tape, const Cells *cells, Verdict *verdicts);

// The tape for some of those cells, built within `room`, which is as long as the whole tape.
Tape KERNEL(field_prune)(Tape tape, const Verdict *verdicts, CellSet cells, const Op **room);
