// Turns each world of a level into one object of an OBJ file, on stdout. `make assets` carves the cat with it.
//
// It uses surface nets: one vertex in each cell that the surface passes through, and one square across each
// edge of the grid that it cuts.
#define LANES_exact
#include "field/kernel/evaluate.h"
#include "field/touch.h"
#include "level/level.h"

// Along a world's longest side.
constexpr int CELLS = 72;
constexpr int SIDE = CELLS + 4;

constexpr double FINEST_CELL = 0.014;

typedef struct {
  const Field *field;
  Vec3 origin;
  double cell;
  bool solid[SIDE][SIDE][SIDE];
  int vertex[SIDE][SIDE][SIDE]; // each cell's number in the file, or 0
} Grid;

static Vec3 point_at(const Grid *grid, Vec3 cells) { return vec3_along(grid->origin, cells, grid->cell); }

static void print_vertex(const Field *field, Vec3 at) {
  const FieldSpan span = {{field, field}, {POSE_ORIGIN, POSE_ORIGIN}, 0};
  Proximity near = field_proximity(&span, at, 0, INFINITY);
  at = vec3_along(at, near.normal, -near.gap);
  double distance, look;
  field_looks_exact(field->tape, &(Lanes3){at.x, at.y, at.z}, 1, &distance, &look);
  printf("v %.3f %.3f %.3f", at.x, at.y, at.z);
  for (int i = 0; i < 3; i++) printf(" %.2f", color_channel(field->looks.items[(int)look].color, i) / 255.0);
  putchar('\n');
}

static int vertex_of(Grid *grid, const int cell[3], int *vertices) {
  int *vertex = &grid->vertex[cell[0]][cell[1]][cell[2]];
  if (*vertex) return *vertex;
  print_vertex(grid->field, point_at(grid, vec3(cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5)));
  return *vertex = ++*vertices;
}

// The edge runs from a point of the grid, along an axis.
static void print_square(Grid *grid, const int at[3], int axis, int *vertices) {
  bool inside = grid->solid[at[0]][at[1]][at[2]];
  if (inside == grid->solid[at[0] + (axis == 0)][at[1] + (axis == 1)][at[2] + (axis == 2)]) return;
  int corners[4];
  for (int i = 0; i < 4; i++) {
    int cell[3] = {at[0], at[1], at[2]};
    cell[(axis + 1) % 3] -= i == 0 || i == 3;
    cell[(axis + 2) % 3] -= i < 2;
    corners[inside ? i : 3 - i] = vertex_of(grid, cell, vertices);
  }
  printf("f %d %d %d %d\n", corners[0], corners[1], corners[2], corners[3]);
}

static void print_world(Arena *arena, const World *world, int *vertices) {
  Grid *grid = ARENA_NEW(arena, Grid, 1);
  Bounds extent = field_extent(world->field.ops.items, world->field.ops.count);
  grid->field = &world->field;
  grid->cell = greater(vec3_most(bounds_size(extent)) / CELLS, FINEST_CELL);
  grid->origin = vec3_sub(extent.low, vec3_all(1.5 * grid->cell));
  printf("o %s\n", world->name.text);
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
      const int at[3] = {i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE};
      bool is_inner =
          int_min(at[0], int_min(at[1], at[2])) > 0 && int_max(at[0], int_max(at[1], at[2])) < SIDE - 1;
      if (pass == 0)
        grid->solid[at[0]][at[1]][at[2]] =
            field_distance(grid->field, point_at(grid, vec3(at[0], at[1], at[2]))) < 0;
      for (int axis = 0; pass == 1 && is_inner && axis < 3; axis++) print_square(grid, at, axis, vertices);
    }
}

int main(int count, char **arguments) {
  Problems problems = {};
  Level *level = count == 2 ? level_load(arguments[1], &problems) : nullptr;
  problems_print(&problems, stderr);
  if (!level) return 1;
  printf("# Carved from %s by `make assets`.\n", level->path);
  for (int i = 0, vertices = 0; i < level->worlds.count; i++)
    print_world(&level->arena, &level->worlds.items[i], &vertices);
  return fflush(stdout) != 0;
}
