// Has assimp read a model, and lets it open plain files only. A model names its own material files and buffers,
// and opening a pipe or a device could wait for ever.
#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>
#include <sys/stat.h>

#include "level/import.h"
#include "level/reader.h"

constexpr int MOST_VRM_BYTES = 1 << 30;

// Where a file has no normals, faces that meet at a sharper angle than this keep their crease.
constexpr float CREASE_DEGREES = 50;

// Each of these two starts with the part that assimp knows, and hands back to our functions.
typedef struct {
  struct aiFile calls;
  FILE *stream;
  size_t size;
} OpenFile;

typedef struct {
  struct aiFileIO calls;
  Arena *arena;
  const char *path;     // of the model
  const char *disguise; // the name that assimp knows it by, if that differs; or null
} Opener;

static FILE *stream_of(struct aiFile *file) { return ((OpenFile *)file)->stream; }
static size_t size_of(struct aiFile *file) { return ((OpenFile *)file)->size; }
static size_t position_in(struct aiFile *file) { return (size_t)ftell(stream_of(file)); }
static void close_file(struct aiFileIO *, struct aiFile *file) { fclose(stream_of(file)); }

static size_t read_from(struct aiFile *file, char *items, size_t size, size_t count) {
  return fread(items, size, count, stream_of(file));
}

static enum aiReturn seek_in(struct aiFile *file, size_t offset, enum aiOrigin origin) {
  const int whence = origin == aiOrigin_SET ? SEEK_SET : origin == aiOrigin_CUR ? SEEK_CUR : SEEK_END;
  return fseek(stream_of(file), (long)offset, whence) == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static struct aiFile *open_file(struct aiFileIO *calls, const char *path, const char *) {
  const Opener *opener = (Opener *)calls;
  const bool is_vrm = opener->disguise && strcmp(path, opener->disguise) == 0;
  if (is_vrm) path = opener->path;
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || (is_vrm && status.st_size > MOST_VRM_BYTES))
    return nullptr;
  OpenFile *file = ARENA_NEW(opener->arena, OpenFile, 1);
  *file =
      (OpenFile){{.ReadProc = read_from, .TellProc = position_in, .FileSizeProc = size_of, .SeekProc = seek_in},
                 fopen(path, "rb"),
                 (size_t)status.st_size};
  return file->stream ? &file->calls : nullptr;
}

const struct aiScene *import_scene(Arena *arena, const char *path) {
  const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                         aiProcess_GenSmoothNormals | aiProcess_TransformUVCoords | aiProcess_FlipUVs;
  struct aiPropertyStore *properties = aiCreatePropertyStore();
  aiSetImportPropertyFloat(properties, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, CREASE_DEGREES);
  aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
  // A VRM file is a GLB, which assimp believes only if its name says so.
  const char *disguise = has_ending(path, ".vrm") ? arena_format(arena, "%s.glb", path) : nullptr;
  Opener *opener = ARENA_NEW(arena, Opener, 1);
  *opener = (Opener){{.OpenProc = open_file, .CloseProc = close_file}, arena, path, disguise};
  return aiImportFileExWithProperties(disguise ? disguise : path, steps, &opener->calls, properties);
}
