// Model files, ready to draw and to hit. A model owns its memory, and lives for as long as some level uses it.
#pragma once

#include "base/problems.h"
#include "geom/clusters.h"
#include "geom/figure.h"
#include "level/schema.h"

constexpr int MODEL_MOST_FACES = 4000000;
constexpr int MODEL_MOST_TEXTURES = 256;
constexpr int MODEL_MOST_SECONDS = 30;
constexpr int MODEL_MOST_GIGABYTES = 6;

typedef enum { UP_Y, UP_Z } ModelUp;

typedef struct {
  const char *path;
  Names skin; // of meshes, nodes or materials; none for all
  ModelUp up;
} ModelRequest;

typedef struct {
  Arena arena;
  int users;
  const char *path, *key; // the key tells requests apart
  uint64_t fingerprint;   // of the file, as it was read
  Mesh mesh;              // in metres, with Y up; the skin's faces come first
  Bounds bounds;
  Body body;           // the skin
  Clusters skin, rest; // to draw
} Model;

typedef ARRAY(Model *) Models;

// Whether a file's name says that it is a model.
bool model_is_named(const char *path);

// The one among `known` that answers the request, if its file has not changed since.
Model *model_find(Arena *scratch, const Models *known, ModelRequest request);

// With no users yet. Returns null after an error, which it reports at `mark`.
Model *model_load(ModelRequest request, Mark mark, Problems *problems);
void model_release(Model *model);
