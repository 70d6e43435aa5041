// What the importer's process hands to the game. Only model.c and the importer's own files need it.
#pragma once

#include "level/model.h"

// It is followed by the vertices and the faces, and then by each texture's texels.
typedef struct {
  int vertices, faces, skin_faces, textures;
  int texture_bits[MODEL_MOST_TEXTURES];
  char error[512], warning[512];
} ImportHeader;

typedef struct {
  Arena arena;
  ModelRequest request;
  ImportHeader header;
  Mesh mesh;
  Texture textures[MODEL_MOST_TEXTURES];
} Import;

struct aiScene;
struct aiMaterial;

// import.c: fills in all but the request. It frees nothing, as its process is about to end.
void import_model(Import *import);

// import_file.c: null if assimp cannot read it.
const struct aiScene *import_scene(Arena *arena, const char *path);

// import_texture.c: adds a material's base texture, and returns its number from 1; or 0 for none.
int import_texture(Import *import, const struct aiScene *scene, const struct aiMaterial *material);
