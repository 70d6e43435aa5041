// A broken file can crash assimp, hang it or exhaust the memory, so it runs in a process of its own, under
// limits. What comes back is checked before it is trusted.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "level/import.h"
#include "level/reader.h"

static_assert(MODEL_MOST_FACES <= CLUSTERS_MOST_FACES, "every model can be drawn");

// In the file's own units, which may be far smaller than metres.
constexpr float FARTHEST_VERTEX = 1e9F;

bool model_is_named(const char *path) {
  static const char *const ENDINGS[] = {".obj", ".gltf", ".glb", ".vrm", ".fbx", ".stl", ".ply", ".dae"};
  for (int i = 0; i < COUNT_OF(ENDINGS); i++)
    if (has_ending(path, ENDINGS[i])) return true;
  return false;
}

static const char *key_of(Arena *arena, ModelRequest request) {
  const char *key = arena_format(arena, "%d%s", (int)request.up, request.path);
  for (int i = 0; i < request.skin.count; i++)
    key = arena_format(arena, "%s\n%s", key, request.skin.items[i].text);
  return key;
}

Model *model_find(Arena *scratch, const Models *known, ModelRequest request) {
  const char *key = key_of(scratch, request);
  for (int i = 0; i < known->count; i++)
    if (strcmp(known->items[i]->key, key) == 0 &&
        known->items[i]->fingerprint == file_fingerprint(request.path))
      return known->items[i];
  return nullptr;
}

// The libraries' own complaints would only be noise beside ours.
[[noreturn]] static void run_importer(ModelRequest request, int pipe_end) {
#ifndef __SANITIZE_ADDRESS__ // which has reserved terabytes already
  setrlimit(RLIMIT_DATA,
            &(struct rlimit){(rlim_t)MODEL_MOST_GIGABYTES << 30, (rlim_t)MODEL_MOST_GIGABYTES << 30});
#endif
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  const int fatal[] = {SIGALRM, SIGSEGV, SIGINT, SIGTERM};
  for (int i = 0; i < COUNT_OF(fatal); i++) signal(fatal[i], SIG_DFL);
  alarm(MODEL_MOST_SECONDS);
  int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  Import import = {.request = request};
  import_model(&import);
  FILE *out = fdopen(pipe_end, "wb");
  fwrite(&import.header, sizeof import.header, 1, out);
  if (!*import.header.error) {
    fwrite(import.mesh.vertices.items, sizeof(MeshVertex), (size_t)import.header.vertices, out);
    fwrite(import.mesh.faces.items, sizeof(MeshFace), (size_t)import.header.faces, out);
    for (int i = 0; i < import.header.textures; i++)
      fwrite(import.textures[i].texels, sizeof(Color), texel_count(import.textures[i].bits), out);
  }
  _exit(fclose(out) != 0);
}

static bool within(int value, int low, int high) { return value >= low && value <= high; }

static void *receive_array(Arena *arena, FILE *in, size_t size, size_t count) {
  void *items = arena_take(arena, size * count, alignof(max_align_t));
  return fread(items, size, count, in) == count ? items : nullptr;
}

static bool receive(Model *model, ImportHeader *header, FILE *in) {
  if (!in || fread(header, sizeof *header, 1, in) != 1 || *header->error ||
      !within(header->faces, 1, MODEL_MOST_FACES) || !within(header->skin_faces, 1, header->faces) ||
      !within(header->vertices, 1, 3 * MODEL_MOST_FACES) || !within(header->textures, 0, MODEL_MOST_TEXTURES))
    return false;
  Mesh *mesh = &model->mesh;
  mesh->is_painted = true;
  mesh->vertices.count = header->vertices;
  mesh->faces.count = header->faces;
  mesh->vertices.items = receive_array(&model->arena, in, sizeof(MeshVertex), (size_t)header->vertices);
  mesh->faces.items = receive_array(&model->arena, in, sizeof(MeshFace), (size_t)header->faces);
  mesh->textures = ARENA_NEW(&model->arena, Texture, header->textures);
  for (int i = 0; i < header->textures; i++) {
    int bits = header->texture_bits[i];
    if (!within(bits, 0, TEXTURE_MOST_BITS)) return false;
    mesh->textures[i] = (Texture){bits, receive_array(&model->arena, in, sizeof(Color), texel_count(bits))};
    if (!mesh->textures[i].texels) return false;
  }
  return mesh->vertices.items && mesh->faces.items;
}

// Also finds the model's bounds.
static bool is_sound(Model *model, int textures) {
  const Mesh *mesh = &model->mesh;
  model->bounds = BOUNDS_EMPTY;
  for (const MeshFace *face = mesh->faces.items; face < mesh->faces.items + mesh->faces.count; face++)
    for (int i = 0; i < 3; i++) {
      if (!within(face->texture, 0, textures) || !within(face->corners[i], 0, mesh->vertices.count - 1))
        return false;
      const float *at = mesh->vertices.items[face->corners[i]].at;
      if (!(fabsf(at[0]) + fabsf(at[1]) + fabsf(at[2]) < FARTHEST_VERTEX)) return false;
      model->bounds = bounds_with(model->bounds, vec3_from(at));
    }
  return true;
}

// Returns why it failed, or null.
static const char *import_apart(Model *model, ModelRequest request, ImportHeader *header) {
  int ends[2], status = 0;
  struct stat file;
  if (stat(request.path, &file) != 0 || access(request.path, R_OK) != 0) return strerror(errno);
  if (!S_ISREG(file.st_mode)) return "it is not a plain file";
  if (pipe(ends) != 0) return strerror(errno);
  pid_t child = fork();
  if (child == 0) {
    close(ends[0]);
    run_importer(request, ends[1]);
  }
  close(ends[1]);
  FILE *in = fdopen(ends[0], "rb");
  bool received = receive(model, header, in);
  if (in) fclose(in);
  else close(ends[0]);
  if (child < 0) return "no process could be started to read it";
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  if (*header->error) return header->error;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    return arena_format(&model->arena, "it took longer than the limit of %d seconds", MODEL_MOST_SECONDS);
  if (!received)
    return arena_format(&model->arena, "the importer gave out; the file is broken, or needs more than %d GB",
                        MODEL_MOST_GIGABYTES);
  return is_sound(model, header->textures) ? nullptr : "a vertex is not a number, or is absurdly far away";
}

Model *model_load(ModelRequest request, Mark mark, Problems *problems) {
  Arena arena = {};
  Model *model = ARENA_NEW(&arena, Model, 1);
  *model =
      (Model){.path = arena_format(&arena, "%s", request.path), .fingerprint = file_fingerprint(request.path)};
  model->key = key_of(&arena, request);
  model->arena = arena;
  ImportHeader header = {};
  const char *failure = import_apart(model, request, &header);
  if (failure) {
    problems_error(problems, mark, "cannot load the model `%s`: %.500s", request.path, failure);
    model_release(model);
    return nullptr;
  }
  if (*header.warning)
    problems_warning(problems, mark, "in the model `%s`, %.500s", request.path, header.warning);
  model->body = body_build(&model->arena, &model->mesh, header.skin_faces);
  model->skin = clusters_build(&model->arena, &model->mesh, 0, header.skin_faces);
  model->rest = clusters_build(&model->arena, &model->mesh, header.skin_faces, header.faces);
  return model;
}

void model_release(Model *model) {
  Arena arena = model->arena;
  if (--model->users <= 0) arena_free(&arena);
}
