#include "geom/mesh.h"

enum { WALL_END_STEPS = 6, WALL_OUTLINE = 2 * (WALL_END_STEPS + 1) };

// A wall of no thickness is drawn this thick, or it would vanish from above.
#define THINNEST_WALL 0.02

typedef struct {
  Vec3 at, normal;
} Corner;

// The corners go round a convex face in either direction; their normals say which side is the front.
static void add_face(Arena *arena, Mesh *mesh, const Corner *corners, int count) {
  int first = mesh->vertices.count;
  for (int i = 0; i < count; i++) {
    MeshVertex vertex = {0};
    floats_of(corners[i].at, vertex.at);
    floats_of(corners[i].normal, vertex.normal);
    ARRAY_PUSH(arena, &mesh->vertices, vertex);
  }
  for (int i = 2; i < count; i++) {
    int reversed = vec3_dot(triangle_normal(&(Triangle){corners[0].at, corners[i - 1].at, corners[i].at}),
                            corners[0].normal) < 0;
    ARRAY_PUSH(arena, &mesh->faces, (MeshFace){{first, first + i - 1 + reversed, first + i - reversed}, 0});
  }
}

static void add_triangle(Arena *arena, Mesh *mesh, const Triangle *t) {
  for (int side = -1; side <= 1; side += 2) {
    Vec3 normal = vec3_scale(vec3_unit_or(triangle_normal(t), VEC3_UP), side);
    add_face(arena, mesh, (Corner[]){{t->a, normal}, {t->b, normal}, {t->c, normal}}, 3);
  }
}

static void add_box(Arena *arena, Mesh *mesh, const Box *box) {
  for (int face = 0; face < 6; face++) {
    int axis = face / 2, base = (face % 2) << axis, u = 1 << (axis + 1) % 3, v = 1 << (axis + 2) % 3;
    Vec3 local = vec3_scale(vec3(axis == 0, axis == 1, axis == 2), base ? 1 : -1);
    Vec3 normal = rotation_apply(&box->pose.rotation, local);
    Corner corners[] = {{box_corner(box, base), normal},
                        {box_corner(box, base | u), normal},
                        {box_corner(box, base | u | v), normal},
                        {box_corner(box, base | v), normal}};
    add_face(arena, mesh, corners, 4);
  }
}

static Corner raised(Corner corner, double height) {
  return (Corner){vec3_along(corner.at, VEC3_UP, height), corner.normal};
}

static void add_wall(Arena *arena, Mesh *mesh, const Wall *wall) {
  Vec3 side = vec3_side(wall->base.vector), ahead = vec3_cross(VEC3_UP, side);
  int steps = 2 * wall->radius > THINNEST_WALL ? WALL_END_STEPS : 1, count = 2 * (steps + 1);
  Corner outline[WALL_OUTLINE], top[WALL_OUTLINE], bottom[WALL_OUTLINE];
  for (int i = 0; i < count; i++) {
    bool at_start = i > steps;
    SinCos angle = maths_sin_cos(180.0 * (i - at_start) / steps);
    Vec3 normal = vec3_along(vec3_scale(side, angle.cos), ahead, angle.sin);
    Vec3 at = vec3_along(segment_at(wall->base, !at_start), normal, greater(wall->radius, THINNEST_WALL / 2));
    outline[i] = (Corner){at, normal};
    top[i] = raised((Corner){at, VEC3_UP}, wall->height);
    bottom[i] = (Corner){at, vec3_negate(VEC3_UP)};
  }
  for (int i = 0; i < count; i++) {
    Corner a = outline[i], b = outline[(i + 1) % count];
    if (steps == 1 && i % 2 == 0) a.normal = b.normal = i ? vec3_negate(ahead) : ahead;
    add_face(arena, mesh, (Corner[]){a, b, raised(b, wall->height), raised(a, wall->height)}, 4);
  }
  add_face(arena, mesh, top, count);
  add_face(arena, mesh, bottom, count);
}

void mesh_add_solid(Arena *arena, Mesh *mesh, const Solid *solid) {
  if (solid->kind == SOLID_TRIANGLE) add_triangle(arena, mesh, &solid->triangle);
  if (solid->kind == SOLID_BOX) add_box(arena, mesh, &solid->box);
  if (solid->kind == SOLID_WALL) add_wall(arena, mesh, &solid->wall);
}
