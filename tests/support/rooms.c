#include "rooms.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "geom/closest.h"

constexpr int CORNERS = 13;

constexpr double BALL_SPACING = 0.3;

static Vec3 corner(Room room, int index) {
  Random random = {room.seed, 2 * (uint64_t)(index % CORNERS)};
  double distance = room.radius * random_between(&random, 0.75, 1);
  SinCos angle = maths_sin_cos(360.0 / CORNERS * (index % CORNERS + random_between(&random, -0.2, 0.2)));
  return vec3(distance * angle.cos, 0, distance * angle.sin);
}

typedef struct {
  Vec3 corners[CORNERS + 1];
} Outline;

static Outline outline_of(Room room) {
  Outline outline;
  for (int i = 0; i <= CORNERS; i++) outline.corners[i] = corner(room, i);
  return outline;
}

static bool outline_holds(const Outline *outline, Vec3 point, double margin) {
  bool inside = false;
  for (int i = 0; i < CORNERS; i++) {
    Vec3 a = outline->corners[i], b = outline->corners[i + 1];
    if ((a.z > point.z) != (b.z > point.z))
      inside ^= point.x < a.x + (b.x - a.x) * (point.z - a.z) / (b.z - a.z);
    if (vec3_distance(closest_on_segment(segment_between(a, b), point), point) < margin) return false;
  }
  return inside;
}

bool room_holds(Room room, Vec3 point) {
  Outline outline = outline_of(room);
  return outline_holds(&outline, vec3_flat(point), 0) && (room.flat || (point.y > 0 && point.y < room.radius));
}

static void print_vector(FILE *text, const char *before, Vec3 v) {
  fprintf(text, "%s[%.17g, %.17g, %.17g]", before, v.x, v.y, v.z);
}

static void print_enclosure(FILE *text, Room room) {
  fprintf(text, "- wall: {closed: true, thickness: 0, height: %g, points: [", room.radius);
  for (int i = 0; i < CORNERS; i++) print_vector(text, i ? ", " : "", corner(room, i));
  fputs("]}\n", text);
  for (int lid = 0; lid < (room.flat ? 0 : 2); lid++) {
    for (int i = 0; i < CORNERS; i++)
      print_vector(text, i ? ", " : "- panel: {corners: [",
                   vec3_along(corner(room, i), VEC3_UP, lid * room.radius));
    fputs("]}\n", text);
  }
}

static Vec3 random_way(Random *random, Room room) {
  double up = room.flat ? 0 : random_between(random, -1, 1), level = sqrt(1 - up * up);
  SinCos heading = maths_sin_cos(random_between(random, 0, 360));
  return vec3(level * heading.cos, up, level * heading.sin);
}

// The places where a ball can start, and which of them an obstacle has taken.
typedef struct {
  Vec3 first;
  int across, layers;
  bool *taken;
} Grid;

static Grid grid_for(Arena *arena, Room room) {
  int across = (int)(2 * room.radius / BALL_SPACING), layers = room.flat ? 1 : across / 2 - 1;
  Grid grid = {vec3(-room.radius, room.flat ? 0 : BALL_SPACING, -room.radius), across, layers,
               ARENA_NEW(arena, bool, across * across * layers)};
  Outline outline = outline_of(room);
  for (int z = 0; z < across; z++)
    for (int x = 0; x < across; x++) {
      bool outside = !outline_holds(&outline, vec3_flat(vec3_along(grid.first, vec3(x, 0, z), BALL_SPACING)),
                                    1.5 * ROOM_BALL_RADIUS);
      for (int y = 0; y < layers; y++) grid.taken[(y * across + z) * across + x] = outside;
    }
  return grid;
}

static void take_places(Grid *grid, Vec3 at) {
  const double reach = 0.65 + ROOM_BALL_RADIUS;
  int low[3], high[3];
  for (int i = 0; i < 3; i++) {
    low[i] = int_max((int)ceil((at.axis[i] - reach - grid->first.axis[i]) / BALL_SPACING), 0);
    high[i] = int_min((int)floor((at.axis[i] + reach - grid->first.axis[i]) / BALL_SPACING),
                      (i == 1 ? grid->layers : grid->across) - 1);
  }
  for (int y = low[1]; y <= high[1]; y++)
    for (int z = low[2]; z <= high[2]; z++)
      for (int x = low[0]; x <= high[0]; x++) grid->taken[(y * grid->across + z) * grid->across + x] = true;
}

// Mostly thin walls or triangles, with a few of every other solid. They may cross each other.
static void print_obstacle(FILE *text, Room room, Random *random, Grid *grid, int index) {
  Vec3 at = vec3_scale(random_way(random, room), 0.7 * room.radius * sqrt(random_between(random, 0, 1)));
  if (!room.flat) at.y = room.radius * random_between(random, 0.1, 0.9);
  take_places(grid, at);
  Vec3 arm = vec3_scale(random_way(random, room), 0.5);
  if (index % 8 == 7) print_vector(text, "- sphere: {radius: 0.3, at: ", at);
  else if (index % 8 == 6) {
    print_vector(text, "- box: {size: [0.6, 0.4, 0.2], at: ", at);
    print_vector(text, ", rotate: ", room.flat ? vec3(0, 360 * arm.x, 0) : vec3_scale(arm, 360));
  } else if (index % 8 == 5) {
    print_vector(text, "- capsule: {radius: 0.15, from: ", at);
    print_vector(text, ", to: ", vec3_add(at, arm));
  } else {
    print_vector(text, room.flat ? "- wall: {thickness: 0, points: [" : "- panel: {corners: [",
                 vec3_sub(at, arm));
    print_vector(text, ", ", vec3_add(at, arm));
    if (!room.flat) print_vector(text, ", ", vec3_along(at, random_way(random, room), 0.5));
    fputc(']', text);
  }
  fputs("}\n", text);
}

// Each free place is as likely as any other.
static void print_balls(FILE *text, Room room, Random *random, const Grid *grid) {
  int places = grid->across * grid->across * grid->layers, free_places = 0, placed = 0;
  for (int i = 0; i < places; i++) free_places += !grid->taken[i];
  for (int i = 0; i < places; i++) {
    if (grid->taken[i] || random_between(random, 0, free_places--) >= room.balls - placed) continue;
    int column = i % grid->across, row = i / grid->across % grid->across,
        layer = i / grid->across / grid->across;
    placed++;
    print_vector(text, "- ball: {at: ", vec3_along(grid->first, vec3(column, layer, row), BALL_SPACING));
    print_vector(text, ", velocity: ", vec3_scale(random_way(random, room), room.speed));
    fputs("}\n", text);
  }
}

const char *room_text(Arena *arena, Room room) {
  char *bytes;
  size_t size;
  FILE *text = open_memstream(&bytes, &size);
  Random random = {~room.seed, 0};
  fprintf(text, "view: %s\nobjects:\n", room.flat ? "top" : "first-person");
  print_enclosure(text, room);
  Grid grid = grid_for(arena, room);
  for (int i = 0; i < room.obstacles; i++) print_obstacle(text, room, &random, &grid, i);
  print_balls(text, room, &random, &grid);
  fclose(text);
  const char *kept = arena_format(arena, "%s", bytes);
  free(bytes);
  return kept;
}
