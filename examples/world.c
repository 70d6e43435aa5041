// Builds a world as a distance field, and draws it with one ray a pixel and one more for its shadow.
//
//     cc -std=c23 -O2 world.c $(pkg-config --cflags --libs carom libpng) -o world && ./world world.png
#include <png.h>

#include <field/touch.h>

constexpr int WIDTH = 320;
constexpr int HEIGHT = 180;
constexpr double FARTHEST = 40;
constexpr Color SKY = 0x87b5e0;
constexpr Color SHADE = 0x302840;
constexpr Color SUNLIT = 0xffe0a0;

static bool cast(const FieldSpan *world, Vec3 from, Vec3 direction, Touch *touch) {
  *touch = (Touch){.time = FARTHEST};
  return field_sweep(world, 0, &(Arc){.at = from, .velocity = direction}, RAY_RADIUS, touch);
}

static Color color_towards(const FieldSpan *world, Vec3 direction) {
  const Vec3 eye = vec3(0, 1.5, 6), sun = vec3(-0.6, 0.64, 0.48);
  Touch seen, blocker;
  if (!cast(world, eye, direction, &seen)) return SKY;
  const Vec3 lifted = vec3_along(vec3_along(eye, direction, seen.time), seen.normal, 0.01);
  if (cast(world, lifted, sun, &blocker)) return SHADE;
  return color_mix(SHADE, SUNLIT, (float)greater(vec3_dot(seen.normal, sun), 0));
}

static bool draw(const FieldSpan *world, Arena *arena, const char *path) {
  uint8_t *pixels = ARENA_NEW(arena, uint8_t, 3 * WIDTH * HEIGHT), *next = pixels;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++) {
      const Vec3 through = vec3(x + 0.5 - WIDTH / 2.0, HEIGHT / 2.0 - y - 0.5, -HEIGHT * 1.3);
      const Color color = color_towards(world, vec3_unit_or(through, VEC3_UP));
      for (int channel = 0; channel < 3; channel++) *next++ = color_channel(color, channel);
    }
  png_image image = {.version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGB};
  if (png_image_write_to_file(&image, path, false, pixels, 0, nullptr)) return true;
  fprintf(stderr, "cannot write %s: %s\n", path, image.message);
  return false;
}

int main(int count, char **arguments) {
  Shape parts[] = {{SHAPE_PLANE, .normal = VEC3_UP},
                   {SHAPE_SPHERE, .at = vec3(-1.5, 0.8, 0), .radius = 1},
                   {SHAPE_TORUS, .at = vec3(1, 1.5, 0), .rotate = vec3(90, 0, 0), .radius = 1.2, .tube = 0.3}};
  const Shape all = {SHAPE_UNION, .smooth = 0.4, .of = {parts, COUNT_OF(parts)}};
  Arena arena = {};
  const Field field = field_compile(&arena, &all, nullptr);
  const FieldSpan world = {.fields = {&field, &field}, .poses = {POSE_ORIGIN, POSE_ORIGIN}};
  const bool is_drawn = draw(&world, &arena, count > 1 ? arguments[1] : "world.png");
  arena_free(&arena);
  return is_drawn ? 0 : 1;
}
