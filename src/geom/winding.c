// The winding number is the sum of the solid angles of all the faces, over 4π. It is 1 within a closed surface
// and 0 outside, and it fades smoothly across a hole. Clusters of faces that are far away count as dipoles.
#include "geom/figure.h"

// In a cluster's own radii.
constexpr double FAR_ENOUGH = 2.5;

typedef struct {
  Vec3 area, moment; // the second is the sum of each face's middle times its size
  double size;
} Sums;

static double reach_squared(const BvhNode *node, int child, Vec3 centre) {
  double sum = 0;
  for (int i = 0; i < 3; i++)
    sum +=
        square(greater(centre.axis[i] - node->sides[0][i][child], node->sides[1][i][child] - centre.axis[i]));
  return sum;
}

static Sums sum_up(const Body *body, int index, Dipole *dipoles) {
  if (index < 0) {
    Triangle t = mesh_triangle(body->mesh, ~index);
    Vec3 area = vec3_scale(triangle_normal(&t), 0.5);
    double size = vec3_length(area) + 1e-100;
    return (Sums){area, vec3_scale(vec3_add(vec3_add(t.a, t.b), t.c), size / 3), size};
  }
  const BvhNode *node = &body->bvh.nodes[index];
  Sums total = {.size = 0};
  for (int i = 0; i < BVH_WIDTH; i++) {
    if (!node->children[i]) continue;
    Sums part = sum_up(body, node->children[i], dipoles);
    Vec3 centre = vec3_scale(part.moment, 1 / part.size);
    Dipole *dipole = &dipoles[index * BVH_WIDTH + i];
    floats_of(centre, dipole->centre);
    floats_of(part.area, dipole->area);
    dipole->reach_squared = (float)reach_squared(node, i, centre);
    total =
        (Sums){vec3_add(total.area, part.area), vec3_add(total.moment, part.moment), total.size + part.size};
  }
  return total;
}

Dipole *body_find_dipoles(Arena *arena, const Body *body) {
  Dipole *dipoles = ARENA_NEW(arena, Dipole, body->bvh.node_count * BVH_WIDTH);
  sum_up(body, 0, dipoles);
  return dipoles;
}

// Van Oosterom and Strackee's formula.
static double solid_angle(Triangle t, Vec3 point) {
  Vec3 a = vec3_sub(t.a, point), b = vec3_sub(t.b, point), c = vec3_sub(t.c, point);
  double to_a = vec3_length(a), to_b = vec3_length(b), to_c = vec3_length(c);
  return 2 * maths_atan2(vec3_dot(a, vec3_cross(b, c)), to_a * to_b * to_c + vec3_dot(a, b) * to_c +
                                                            vec3_dot(b, c) * to_a + vec3_dot(c, a) * to_b);
}

static double angle_under(const Body *body, int node, Vec3 point) {
  double sum = 0;
  for (int i = 0; i < BVH_WIDTH; i++) {
    int child = body->bvh.nodes[node].children[i];
    const Dipole *dipole = &body->dipoles[node * BVH_WIDTH + i];
    Vec3 offset = vec3_sub(vec3_from(dipole->centre), point);
    double squared = vec3_length_squared(offset);
    if (!child) continue;
    if (squared > square(FAR_ENOUGH) * dipole->reach_squared)
      sum += vec3_dot(offset, vec3_from(dipole->area)) / (squared * sqrt(squared));
    else
      sum +=
          child < 0 ? solid_angle(mesh_triangle(body->mesh, ~child), point) : angle_under(body, child, point);
  }
  return sum;
}

double body_winding(const Body *body, Vec3 point) { return angle_under(body, 0, point) / (4 * PI); }
