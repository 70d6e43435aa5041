// From assimp's scene to one mesh: in metres, with Y up, in its rest pose, and wound outwards.
#include "level/import.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <string.h>

#include "level/reader.h"

constexpr int MOST_LISTED_NAMES = 12;

typedef struct aiMatrix4x4 Matrix;

// One of the scene's meshes, where a node puts it.
typedef struct {
  const struct aiMesh *mesh;
  const struct aiNode *node;
  bool is_skin;
} Instance;

typedef struct {
  Import *import;
  const struct aiScene *scene;
  Matrix root;
  ARRAY(Instance) instances;
  ARRAY(const struct aiNode *) nodes;
  int *textures; // for each material; −1 until it is asked for
} Flattening;

#define FAIL(import, ...) (snprintf((import)->header.error, sizeof(import)->header.error, __VA_ARGS__), false)

static double metadata(const struct aiScene *scene, const char *key, double otherwise) {
  for (unsigned i = 0; scene->mMetaData && i < scene->mMetaData->mNumProperties; i++) {
    const struct aiMetadataEntry *entry = &scene->mMetaData->mValues[i];
    if (strcmp(scene->mMetaData->mKeys[i].data, key) != 0) continue;
    if (entry->mType == AI_INT32) return *(const int32_t *)entry->mData;
    if (entry->mType == AI_FLOAT) return *(const float *)entry->mData;
    if (entry->mType == AI_DOUBLE) return *(const double *)entry->mData;
  }
  return otherwise;
}

// FBX states its unit, in centimetres, and its up axis, and assimp leaves both to us.
static Matrix root_matrix(const struct aiScene *scene, ModelUp asked) {
  double metres = metadata(scene, "UnitScaleFactor", 100) / 100,
         axis = metadata(scene, "UpAxis", asked == UP_Z ? 2 : 1);
  Vec3 up = vec3_scale(vec3(axis == 0, axis == 1, axis == 2), metadata(scene, "UpAxisSign", 1) < 0 ? -1 : 1);
  Vec3 right = vec3(axis != 0, axis == 0, 0);
  const Vec3 rows[] = {right, up, vec3_cross(right, up)};
  float matrix[4][4] = {[3][3] = 1};
  for (int i = 0; i < 3; i++) floats_of(vec3_scale(rows[i], metres), matrix[i]);
  Matrix root;
  memcpy(&root, matrix, sizeof root);
  return root;
}

static Matrix matrix_of(const Flattening *flattening, const struct aiNode *node) {
  if (!node) return flattening->root;
  Matrix matrix = matrix_of(flattening, node->mParent);
  aiMultiplyMatrix4(&matrix, &node->mTransformation);
  return matrix;
}

static void list_instances(Flattening *flattening, const struct aiNode *node) {
  Arena *arena = &flattening->import->arena;
  ARRAY_PUSH(arena, &flattening->nodes, node);
  for (unsigned i = 0; i < node->mNumMeshes; i++) {
    const struct aiMesh *mesh = flattening->scene->mMeshes[node->mMeshes[i]];
    if (mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE)
      ARRAY_PUSH(arena, &flattening->instances,
                 (Instance){mesh, node, !flattening->import->request.skin.count});
  }
  for (unsigned i = 0; i < node->mNumChildren; i++) list_instances(flattening, node->mChildren[i]);
}

static bool goes_by(const Flattening *flattening, const Instance *instance, const char *name) {
  struct aiString material = {};
  aiGetMaterialString(flattening->scene->mMaterials[instance->mesh->mMaterialIndex], AI_MATKEY_NAME, &material);
  for (const struct aiNode *node = instance->node; node; node = node->mParent)
    if (same_word(node->mName.data, name)) return true;
  return same_word(instance->mesh->mName.data, name) || same_word(material.data, name);
}

static bool choose_skin(Flattening *flattening, const char *name) {
  const char *known = "";
  bool found = false;
  for (int i = 0; i < flattening->instances.count; i++) {
    Instance *instance = &flattening->instances.items[i];
    if (goes_by(flattening, instance, name)) found = instance->is_skin = true;
    if (i < MOST_LISTED_NAMES)
      known = arena_format(&flattening->import->arena, "%s%s`%.30s`", known, i ? ", " : "",
                           instance->node->mName.data);
  }
  return found ||
         FAIL(flattening->import, "it has no mesh, node or material named `%.60s`; it has %.400s", name, known);
}

// For each vertex, the blend of its bones' matrices as they stand at rest; or else its node's matrix.
static Matrix *vertex_matrices(const Flattening *flattening, Arena *arena, const Instance *instance) {
  const struct aiMesh *mesh = instance->mesh;
  Matrix *matrices = ARENA_NEW(arena, Matrix, mesh->mNumVertices);
  for (unsigned i = 0; i < mesh->mNumBones; i++) {
    const struct aiBone *bone = mesh->mBones[i];
    int node = 0;
    while (node < flattening->nodes.count &&
           strcmp(flattening->nodes.items[node]->mName.data, bone->mName.data) != 0)
      node++;
    if (node == flattening->nodes.count) continue;
    Matrix rest = matrix_of(flattening, flattening->nodes.items[node]);
    aiMultiplyMatrix4(&rest, &bone->mOffsetMatrix);
    for (unsigned j = 0; j < bone->mNumWeights; j++)
      for (int k = 0; k < 16; k++)
        ((float *)&matrices[bone->mWeights[j].mVertexId])[k] += bone->mWeights[j].mWeight * ((float *)&rest)[k];
  }
  return matrices;
}

// A blend's last entry is the sum of its weights.
static Vec3 column(const Matrix *m, int i) {
  return vec3_scale(vec3(((const float *)m)[i], ((const float *)m)[4 + i], ((const float *)m)[8 + i]),
                    1.0 / m->d4);
}

static Rotation axes_of(const Matrix *m) { return (Rotation){column(m, 0), column(m, 1), column(m, 2)}; }
static bool mirrors(Rotation r) { return vec3_dot(vec3_cross(r.x, r.y), r.z) < 0; }

// Normals go by the cofactors, which keeps them at right angles to faces that are stretched.
static MeshVertex place_vertex(const struct aiMesh *mesh, unsigned i, const Matrix *matrix) {
  Rotation r = axes_of(matrix), cofactors = {vec3_cross(r.y, r.z), vec3_cross(r.z, r.x), vec3_cross(r.x, r.y)};
  struct aiVector3D at = mesh->mVertices[i],
                    normal = mesh->mNormals ? mesh->mNormals[i] : (struct aiVector3D){};
  Vec3 outward =
      vec3_scale(rotation_apply(&cofactors, vec3(normal.x, normal.y, normal.z)), mirrors(r) ? -1 : 1);
  MeshVertex vertex = {};
  floats_of(vec3_add(column(matrix, 3), rotation_apply(&r, vec3(at.x, at.y, at.z))), vertex.at);
  floats_of(isfinite(vec3_length(outward)) ? vec3_unit_or(outward, VEC3_UP) : VEC3_UP, vertex.normal);
  if (mesh->mTextureCoords[0]) {
    vertex.uv[0] = (float)clamp(mesh->mTextureCoords[0][i].x, -1000, 1000);
    vertex.uv[1] = (float)clamp(mesh->mTextureCoords[0][i].y, -1000, 1000);
  }
  return vertex;
}

// glTF gives its colours in linear light, and the other formats as they are shown.
static Color tint_of(const struct aiMaterial *material, const struct aiColor4D *own) {
  struct aiColor4D base = {1, 1, 1, 1};
  bool is_linear = aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR, &base) == aiReturn_SUCCESS;
  if (!is_linear && !own) aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &base);
  const double channels[] = {base.r * (own ? own->r : 1), base.g * (own ? own->g : 1),
                             base.b * (own ? own->b : 1)};
  Color tint = 0;
  for (int i = 0; i < 3; i++)
    tint = tint << 8 | (Color)(255 * pow(clamp(channels[i], 0, 1), is_linear ? 1 / 2.2 : 1) + 0.5);
  return tint;
}

static void add_instance(Flattening *flattening, const Instance *instance) {
  Import *import = flattening->import;
  const struct aiMesh *mesh = instance->mesh;
  const struct aiMaterial *material = flattening->scene->mMaterials[mesh->mMaterialIndex];
  int first = import->mesh.vertices.count, *texture = &flattening->textures[mesh->mMaterialIndex];
  if (*texture < 0) *texture = import_texture(import, flattening->scene, material);
  Arena scratch = {};
  const Matrix own = matrix_of(flattening, instance->node),
               *blends = mesh->mNumBones ? vertex_matrices(flattening, &scratch, instance) : nullptr;
  Color plain = tint_of(material, nullptr);
  for (unsigned i = 0; i < mesh->mNumVertices; i++) {
    MeshVertex vertex = place_vertex(mesh, i, blends && blends[i].d4 > 0 ? &blends[i] : &own);
    vertex.tint = mesh->mColors[0] ? tint_of(material, &mesh->mColors[0][i]) : plain;
    import->mesh.vertices.items[import->mesh.vertices.count++] = vertex;
  }
  unsigned flip = mirrors(axes_of(blends && blends[0].d4 > 0 ? blends : &own));
  for (unsigned i = 0; i < mesh->mNumFaces; i++) {
    const unsigned *corners = mesh->mFaces[i].mIndices;
    if (mesh->mFaces[i].mNumIndices == 3)
      import->mesh.faces.items[import->mesh.faces.count++] =
          (MeshFace){{first + (int)corners[0], first + (int)corners[1 + flip], first + (int)corners[2 - flip]},
                     mesh->mTextureCoords[0] ? *texture : 0};
  }
  arena_free(&scratch);
}

static void add_instances(Flattening *flattening, bool of_skin) {
  for (int i = 0; i < flattening->instances.count; i++)
    if (flattening->instances.items[i].is_skin == of_skin)
      add_instance(flattening, &flattening->instances.items[i]);
}

static bool make_room(Flattening *flattening) {
  Import *import = flattening->import;
  size_t vertices = 0, faces = 0;
  for (int i = 0; i < flattening->instances.count; i++) {
    vertices += flattening->instances.items[i].mesh->mNumVertices;
    faces += flattening->instances.items[i].mesh->mNumFaces;
  }
  if (!faces) return FAIL(import, "it has no triangles");
  if (faces > MODEL_MOST_FACES || vertices > (size_t)3 * MODEL_MOST_FACES)
    return FAIL(import, "it has %zu triangles; the limit is %d", faces, MODEL_MOST_FACES);
  import->mesh.vertices.items = ARENA_NEW(&import->arena, MeshVertex, vertices);
  import->mesh.faces.items = ARENA_NEW(&import->arena, MeshFace, faces);
  flattening->textures = memset(ARENA_NEW(&import->arena, int, flattening->scene->mNumMaterials), -1,
                                sizeof(int) * flattening->scene->mNumMaterials);
  return true;
}

void import_model(Import *import) {
  Flattening flattening = {.import = import, .scene = import_scene(&import->arena, import->request.path)};
  if (!flattening.scene) {
    (void)FAIL(import, "%s", aiGetErrorString());
    return;
  }
  flattening.root = root_matrix(flattening.scene, import->request.up);
  list_instances(&flattening, flattening.scene->mRootNode);
  if (!make_room(&flattening)) return;
  for (int i = 0; i < import->request.skin.count; i++)
    if (!choose_skin(&flattening, import->request.skin.items[i].text)) return;
  add_instances(&flattening, true);
  import->header.skin_faces = import->mesh.faces.count;
  add_instances(&flattening, false);
  import->header.faces = import->mesh.faces.count;
  import->header.vertices = import->mesh.vertices.count;
}
