// The same lit and textured meshes in Carom's rasteriser and in Mesa's llvmpipe, each on all cores. Both cull
// back faces, blend four texels of the nearest level, and light each pixel. The last column checks the two
// pictures.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../tests/support/meshes.h"
#include "base/clock.h"
#include "base/statistics.h"
#include "render/renderer.h"

constexpr int WIDTH = 1920;
constexpr int HEIGHT = 1080;
constexpr int FRAMES = 15;
constexpr int TEXTURE_BITS = 9;
constexpr int MOST_COLOR_ERROR = 12;

static const char VERTEX_SHADER[] =
    "#version 300 es\n"
    "uniform vec3 place;\n"
    "layout(location = 0) in vec3 at;\n"
    "layout(location = 1) in vec3 facing;\n"
    "layout(location = 2) in vec2 wrap;\n"
    "out vec3 normal; out vec2 uv;\n"
    "void main() {\n"
    "  vec3 p = at + place;\n"
    "  normal = facing, uv = wrap;\n"
    "  gl_Position = vec4(p.xy * vec2(9. / 16., 1.) * sqrt(3.), -p.z - .2, -p.z);\n"
    "}";

// Texels already have their gamma, so only the light needs a power.
static const char FRAGMENT_SHADER[] =
    "#version 300 es\n"
    "precision highp float;\n"
    "uniform sampler2D paint;\n"
    "in vec3 normal; in vec2 uv; out vec4 pixel;\n"
    "void main() {\n"
    "  float light = .2 + .8 * max(dot(normalize(normal), vec3(.48, .64, .6)), 0.);\n"
    "  pixel = texture(paint, uv) * pow(light, 1. / 2.2);\n"
    "}";

static Texture woven_texture(Arena *arena) {
  Texture texture = {TEXTURE_BITS, ARENA_NEW(arena, Color, (int)texel_count(TEXTURE_BITS))};
  for (int i = 0; i < 1 << 2 * TEXTURE_BITS; i++) {
    double u = (double)(i % (1 << TEXTURE_BITS)) / (1 << TEXTURE_BITS),
           v = (double)(i >> TEXTURE_BITS) / (1 << TEXTURE_BITS);
    texture.texels[i] = color_mix(
        0xe0683c, 0x8fd0e0, (float)(0.5 + 0.5 * maths_sin_cos(720 * u).sin * maths_sin_cos(1080 * v).sin));
  }
  texture_reduce(&texture);
  return texture;
}

static void add_shader(GLuint program, GLenum stage, const char *text) {
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

static void add_target(GLenum format, GLenum attachment) {
  GLuint buffer;
  glGenRenderbuffers(1, &buffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorage(GL_RENDERBUFFER, format, WIDTH, HEIGHT);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static bool mesa_open() {
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
  setenv("GALLIUM_DRIVER", "llvmpipe", true);
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  if (!eglInitialize(display, nullptr, nullptr)) return false;
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                        (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
  return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

// Returns where the shader takes a mesh's place. Red and blue stay swapped, as they are in Carom's pixels.
static GLint mesa_prepare(const Texture *texture) {
  GLuint program = glCreateProgram(), frame, buffers[2];
  add_shader(program, GL_VERTEX_SHADER, VERTEX_SHADER);
  add_shader(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
  glLinkProgram(program);
  glUseProgram(program);
  glGenFramebuffers(1, &frame);
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  add_target(GL_RGBA8, GL_COLOR_ATTACHMENT0);
  add_target(GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  glViewport(0, 0, WIDTH, HEIGHT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1 << texture->bits, 1 << texture->bits, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               texture->texels);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glGenBuffers(2, buffers);
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  for (GLuint i = 0; i < 3; i++) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    const void *offset = (void *)(sizeof(float[3]) * i);
    glVertexAttribPointer(i, i < 2 ? 3 : 2, GL_FLOAT, false, sizeof(MeshVertex), offset);
    glEnableVertexAttribArray(i);
  }
  return glGetUniformLocation(program, "place");
}

static void mesa_take_mesh(Arena *arena, const Mesh *mesh) {
  int *corners = ARENA_NEW(arena, int, 3 * mesh->faces.count);
  for (int i = 0; i < 3 * mesh->faces.count; i++) corners[i] = mesh->faces.items[i / 3].corners[i % 3];
  glBufferData(GL_ARRAY_BUFFER, mesh->vertices.count * (GLsizeiptr)sizeof(MeshVertex), mesh->vertices.items,
               GL_STATIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->faces.count * (GLsizeiptr)sizeof(int[3]), corners,
               GL_STATIC_DRAW);
}

static void mesa_draw(GLint place, const Items *items, int faces) {
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  for (int i = 0; i < items->count; i++) {
    Vec3 at = items->items[i].pose.at;
    glUniform3f(place, (float)at.x, (float)at.y, (float)at.z);
    glDrawElements(GL_TRIANGLES, 3 * faces, GL_UNSIGNED_INT, nullptr);
  }
  glFinish();
}

static double percent_alike(Arena *arena, const Picture *picture) {
  Color *theirs = ARENA_NEW(arena, Color, WIDTH * HEIGHT);
  glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, theirs);
  int alike = 0;
  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    Color ours = picture->colors[(HEIGHT - 1 - i / WIDTH) * picture->stride + i % WIDTH];
    int error = 0;
    for (int j = 0; j < 3; j++)
      error = int_max(error, abs(color_channel(ours, j) - color_channel(theirs[i], j)));
    alike += error <= MOST_COLOR_ERROR;
  }
  return 100.0 * alike / (WIDTH * HEIGHT);
}

// One ball fills the view. Many stand in four walls, nearest first, and each shows through the gaps of those
// before.
static Scene scene_of(Arena *arena, const Mesh *mesh, int balls) {
  Scene scene = {.camera = {{VEC3_ZERO, ROTATION_NONE}, .fov = 60},
                 .daylight = {.sun = vec3(0.48, 0.64, 0.6), .ambient = 0.2, .range = 100}};
  Item item = {clusters_build(arena, mesh, 0, mesh->faces.count), .pose.rotation = ROTATION_NONE,
               .scale = {1, 1, 1}, .finish.color = 0xffffff};
  for (int i = 0; i < balls; i++) {
    const int column = i % 7 - 3, row = i / 7 % 4, wall = i / 28;
    item.pose.at = balls == 1 ? vec3(0, 0, -1.7) : vec3(2.4 * column, 2.4 * row - 3.6, -8.5 - 2.2 * wall);
    ARRAY_PUSH(arena, &scene.still, item);
  }
  return scene;
}

// The two take turns, so that both feel the same noise. Returns the ratio of their medians.
static double print_row(Renderer *renderer, GLint place, Texture *texture, int triangles, int balls) {
  Arena arena = {};
  Mesh mesh = lumpy_ball(&arena, triangles / balls);
  mesh.textures = texture;
  const Scene scene = scene_of(&arena, &mesh, balls);
  Picture picture = picture_create(&arena, WIDTH, HEIGHT, PICTURE_COLORS);
  mesa_take_mesh(&arena, &mesh);
  double theirs[FRAMES], ours[FRAMES], lap = clock_seconds();
  for (int i = 0; i < FRAMES; i++) {
    mesa_draw(place, &scene.still, mesh.faces.count);
    theirs[i] = 1000 * clock_lap(&lap);
    renderer_draw(renderer, &scene, SHADING_PLAIN, &picture);
    ours[i] = 1000 * clock_lap(&lap);
  }
  double peer = sort_for_quantile(theirs, FRAMES, 0.5), own = sort_for_quantile(ours, FRAMES, 0.5);
  printf("| %d | %d | %.1f | %.1f | %.1f× | %.1f%% |\n", balls * mesh.faces.count, balls, peer, own, peer / own,
         percent_alike(&arena, &picture));
  arena_free(&arena);
  return peer / own;
}

int main() {
  if (!mesa_open()) {
    fputs("Mesa gave no OpenGL ES context: run scripts/set-up.sh bench\n", stderr);
    return 1;
  }
  Arena arena = {};
  Texture texture = woven_texture(&arena);
  const GLint place = mesa_prepare(&texture);
  Workers *workers = workers_create(0);
  Renderer *renderer = renderer_create(workers, simd_best());
  puts("| triangles | meshes | llvmpipe ms | Carom ms | ratio | pixels alike |\n|---|---|---|---|---|---|");
  double product = 1;
  for (int triangles = 10000; triangles <= 1000000; triangles *= 10)
    product *= print_row(renderer, place, &texture, triangles, 1) *
               print_row(renderer, place, &texture, triangles, 100);
  printf("| geometric mean | | | | %.1f× | |\n", pow(product, 1.0 / 6));
  renderer_destroy(renderer);
  workers_destroy(workers);
  arena_free(&arena);
  return 0;
}
