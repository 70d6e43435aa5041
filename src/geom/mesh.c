#include "geom/mesh.h"

constexpr int WALL_END_STEPS = 8;
constexpr int WALL_OUTLINE = 2 * (WALL_END_STEPS + 1);

// A wall of no thickness is drawn this thick, or it would vanish from above.
constexpr double THINNEST_WALL = 0.02;

typedef struct {
  Vec3 at, normal;
} Corner;

// The corners go round a convex face in either direction; their normals say which side is the front.
static void add_face(Arena *arena, Mesh *mesh, const Corner *corners, int count) {
  int first = mesh->vertices.count;
  for (int i = 0; i < count; i++) {
    MeshVertex vertex = {};
    floats_of(corners[i].at, vertex.at);
    floats_of(corners[i].normal, vertex.normal);
    ARRAY_PUSH(arena, &mesh->vertices, vertex);
  }
  for (int i = 2; i < count; i++) {
    double facing = vec3_dot(triangle_normal(&(Triangle){corners[0].at, corners[i - 1].at, corners[i].at}),
                             corners[0].normal);
    int reversed = facing < 0;
    if (facing != 0)
      ARRAY_PUSH(arena, &mesh->faces, (MeshFace){{first, first + i - 1 + reversed, first + i - reversed}, 0});
  }
}

static void add_triangle(Arena *arena, Mesh *mesh, const Triangle *t) {
  for (int side = -1; side <= 1; side += 2) {
    Vec3 normal = vec3_scale(vec3_unit_or(triangle_normal(t), VEC3_UP), side);
    add_face(arena, mesh, (Corner[]){{t->a, normal}, {t->b, normal}, {t->c, normal}}, 3);
  }
}

// An upright solid with a convex outline. Where that has a sharp corner, it has two entries in one place.
typedef struct {
  Corner outline[WALL_OUTLINE];
  Vec3 inwards[WALL_OUTLINE]; // how each moves when every side moves in by a metre
  int count;
  Vec3 up;
  double height, half_width;
} Prism;

static Corner raised(const Prism *prism, int corner, double height) {
  Corner low = prism->outline[corner];
  return (Corner){vec3_along(low.at, prism->up, height), low.normal};
}

static void add_prism(Arena *arena, Mesh *mesh, const Prism *prism, double bevel) {
  bevel = lesser(bevel, lesser(0.75 * prism->half_width, prism->height / 2));
  Corner top[WALL_OUTLINE], bottom[WALL_OUTLINE];
  for (int i = 0; i < prism->count; i++) {
    top[i] = (Corner){vec3_along(raised(prism, i, prism->height).at, prism->inwards[i], bevel), prism->up};
    bottom[i] = (Corner){prism->outline[i].at, vec3_negate(prism->up)};
  }
  for (int i = 0; i < prism->count; i++) {
    const int next = (i + 1) % prism->count;
    const Corner a = raised(prism, i, prism->height - bevel), b = raised(prism, next, prism->height - bevel);
    if (vec3_distance(a.at, b.at) == 0) continue;
    add_face(arena, mesh, (Corner[]){prism->outline[i], prism->outline[next], b, a}, 4);
    if (bevel > 0) add_face(arena, mesh, (Corner[]){top[i], top[next], b, a}, 4);
  }
  add_face(arena, mesh, top, prism->count);
  add_face(arena, mesh, bottom, prism->count);
}

static Prism prism_of_box(const Box *box) {
  const Rotation *axes = &box->pose.rotation;
  const Vec3 sides[] = {axes->x, axes->z, vec3_negate(axes->x), vec3_negate(axes->z)};
  Prism prism = {
      .count = 8, .up = axes->y, .height = 2 * box->half.y, .half_width = lesser(box->half.x, box->half.z)};
  for (int i = 0; i < prism.count; i++) {
    const int corner = (i + 1) / 2 % 4;
    const Vec3 signs = vec3(corner < 2 ? 1 : -1, -1, corner == 1 || corner == 2 ? 1 : -1);
    prism.outline[i] = (Corner){pose_apply(&box->pose, vec3_times(signs, box->half)), sides[i / 2]};
    prism.inwards[i] = rotation_apply(axes, vec3_negate(vec3_flat(signs)));
  }
  return prism;
}

static Prism prism_of_wall(const Wall *wall) {
  const Vec3 side = vec3_side(wall->base.vector), ahead = vec3_cross(VEC3_UP, side);
  if (2 * wall->radius <= THINNEST_WALL)
    return prism_of_box(&(Box){{vec3_along(segment_at(wall->base, 0.5), VEC3_UP, wall->height / 2),
                                {side, VEC3_UP, vec3_negate(ahead)}},
                               vec3(THINNEST_WALL / 2, wall->height / 2, vec3_length(wall->base.vector) / 2)});
  Prism prism = {.count = WALL_OUTLINE, .up = VEC3_UP, .height = wall->height, .half_width = wall->radius};
  for (int i = 0; i < prism.count; i++) {
    const bool at_start = i > WALL_END_STEPS;
    const SinCos angle = maths_sin_cos(180.0 * (i - at_start) / WALL_END_STEPS);
    const Vec3 normal = vec3_along(vec3_scale(side, angle.cos), ahead, angle.sin);
    prism.outline[i] = (Corner){vec3_along(segment_at(wall->base, !at_start), normal, wall->radius), normal};
    prism.inwards[i] = vec3_negate(normal);
  }
  return prism;
}

void mesh_add_solid(Arena *arena, Mesh *mesh, const Solid *solid, double bevel) {
  if (solid->kind == SOLID_TRIANGLE) add_triangle(arena, mesh, &solid->triangle);
  if (solid->kind != SOLID_BOX && solid->kind != SOLID_WALL) return;
  const Prism prism = solid->kind == SOLID_BOX ? prism_of_box(&solid->box) : prism_of_wall(&solid->wall);
  add_prism(arena, mesh, &prism, bevel);
}
