#include "geom/clusters.h"

#include <stdlib.h>

#include "geom/bounds.h"

// A face's place in the order: its texture, then where it lies along a Morton curve, and last its index.
constexpr int INDEX_BITS = 22;
constexpr int AXIS_BITS = 11;
constexpr int TEXTURE_SHIFT = INDEX_BITS + 3 * AXIS_BITS;

static_assert(1 << INDEX_BITS == CLUSTERS_MOST_FACES, "an index fits in its bits");

static Vec3 middle_of(Triangle t) { return vec3_scale(vec3_add(t.a, vec3_add(t.b, t.c)), 1.0 / 3); }

static uint64_t morton_code(Vec3 point, const Bounds *bounds) {
  double per_metre = ((1 << AXIS_BITS) - 1) / greater(vec3_most(bounds_size(*bounds)), 1e-30);
  uint64_t code = 0;
  for (int axis = 0; axis < 3; axis++) {
    uint64_t place = (uint64_t)((point.axis[axis] - bounds->low.axis[axis]) * per_metre);
    for (int bit = 0; bit < AXIS_BITS; bit++) code |= (place >> bit & 1) << (3 * bit + axis);
  }
  return code;
}

static int ascending(const void *a, const void *b) {
  uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
  return (first > second) - (first < second);
}

static uint64_t *sorted_faces(Arena *arena, const Mesh *mesh, int first, int end) {
  Bounds bounds = BOUNDS_EMPTY;
  for (int i = first; i < end; i++) bounds = bounds_with(bounds, middle_of(mesh_triangle(mesh, i)));
  uint64_t *order = ARENA_NEW(arena, uint64_t, end - first);
  for (int i = first; i < end; i++)
    order[i - first] = (uint64_t)mesh->faces.items[i].texture << TEXTURE_SHIFT |
                       morton_code(middle_of(mesh_triangle(mesh, i)), &bounds) << INDEX_BITS | (uint64_t)i;
  qsort(order, (size_t)(end - first), sizeof *order, ascending);
  return order;
}

static int face_at(uint64_t place) { return (int)(place % CLUSTERS_MOST_FACES); }
static int texture_at(uint64_t place) { return (int)(place >> TEXTURE_SHIFT); }

static bool is_flat(const Mesh *mesh, const MeshFace *face) {
  const MeshVertex *first = &mesh->vertices.items[face->corners[0]];
  bool is_alike = !face->texture;
  for (int i = 1; i < 3; i++) {
    const MeshVertex *other = &mesh->vertices.items[face->corners[i]];
    is_alike &= other->tint == first->tint &&
                vec3_is_zero(vec3_sub(vec3_from(other->normal), vec3_from(first->normal)));
  }
  return is_alike;
}

// Returns its unit normal, or zero.
static Vec3 bind_face(Sheaf *sheaf, int slot, const Mesh *mesh, int face) {
  const int *corners = mesh->faces.items[face].corners;
  Vec3 uv[3];
  for (int i = 0; i < 3; i++) {
    const MeshVertex *vertex = &mesh->vertices.items[corners[i]];
    sheaf->vertices[slot][i] = corners[i];
    for (int axis = 0; axis < 3; axis++) sheaf->corners[i][axis][slot] = vertex->at[axis];
    uv[i] = vec3(vertex->uv[0], vertex->uv[1], 0);
  }
  sheaf->is_flat[slot] = is_flat(mesh, &mesh->faces.items[face]);
  Triangle t = mesh_triangle(mesh, face);
  double area = vec3_length(triangle_normal(&t));
  if (area == 0) return VEC3_ZERO;
  sheaf->uv_per_metre[slot] = (float)sqrt(fabs(triangle_normal(&(Triangle){uv[0], uv[1], uv[2]}).z) / area);
  return vec3_scale(triangle_normal(&t), 1 / area);
}

static bool is_tinted(const Mesh *mesh, const uint64_t *order, int count) {
  for (int i = 0; i < count; i++) {
    const int *corners = mesh->faces.items[face_at(order[i])].corners;
    for (int j = 0; j < 3; j++)
      if (mesh->vertices.items[corners[j]].tint != COLOR_WHITE) return true;
  }
  return false;
}

static Cluster bind_cluster(Arena *arena, const Mesh *mesh, const uint64_t *order, int count) {
  Sheaf *sheaves = ARENA_NEW(arena, Sheaf, int_divide_up(count, SHEAF_FACES));
  Vec3 normals[CLUSTER_FACES], facing = VEC3_ZERO;
  Bounds bounds = BOUNDS_EMPTY;
  for (int i = 0; i < count; i++) {
    Triangle t = mesh_triangle(mesh, face_at(order[i]));
    bounds = bounds_join(bounds, bounds_of_triangle(&t));
    normals[i] = bind_face(&sheaves[i / SHEAF_FACES], i % SHEAF_FACES, mesh, face_at(order[i]));
    facing = vec3_add(facing, normals[i]);
  }
  facing = vec3_unit_or(facing, VEC3_UP);
  double agreement = 1;
  for (int i = 0; i < count; i++)
    if (!vec3_is_zero(normals[i])) agreement = lesser(agreement, vec3_dot(facing, normals[i]));
  int texture = texture_at(order[0]);
  Cluster cluster = {sheaves,
                     count,
                     mesh->is_painted && is_tinted(mesh, order, count),
                     mesh->vertices.items,
                     texture ? &mesh->textures[texture - 1] : nullptr,
                     .spread = (float)sqrt(1 - square(greater(agreement, 0)))};
  floats_of(bounds_centre(bounds), cluster.centre);
  floats_of(vec3_scale(bounds_size(bounds), 0.5), cluster.half);
  floats_of(facing, cluster.facing);
  return cluster;
}

// A cluster ends when it is full, or where the texture changes.
static int next_cluster_size(const uint64_t *order, int left) {
  int count = 1;
  while (count < int_min(left, CLUSTER_FACES) && texture_at(order[count]) == texture_at(order[0])) count++;
  return count;
}

Clusters clusters_build(Arena *arena, const Mesh *mesh, int first, int end) {
  const int faces = end - first;
  if (faces == 0) return (Clusters){};
  Arena scratch = {};
  const uint64_t *order = sorted_faces(&scratch, mesh, first, end);
  Cluster *clusters = ARENA_NEW(arena, Cluster, faces / CLUSTER_FACES + 1 + texture_at(order[faces - 1]));
  int built = 0;
  for (int done = 0; done < faces;) {
    const int count = next_cluster_size(order + done, faces - done);
    clusters[built++] = bind_cluster(arena, mesh, order + done, count);
    done += count;
  }
  arena_free(&scratch);
  return (Clusters){clusters, built};
}
