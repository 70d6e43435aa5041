// Finds a material's base texture, in the model's file or beside it, and decodes it with SDL_image.
#include <SDL_image.h>
#include <assimp/scene.h>

#include "base/file.h"
#include "level/import.h"

// Models made on Windows name their textures with backslashes.
static const char *with_slashes(Arena *arena, const char *name) {
  char *path = arena_format(arena, "%s", name);
  for (char *c = path; (c = strchr(c, '\\'));) *c = '/';
  return path;
}

static const char *last_part(const char *path) { return strrchr(path, '/') ? strrchr(path, '/') + 1 : path; }

static const struct aiTexture *find_embedded(Arena *arena, const struct aiScene *scene, const char *name) {
  for (unsigned i = 0; i < scene->mNumTextures; i++)
    if (*name == '*'
            ? strtoul(name + 1, nullptr, 10) == i
            : strcmp(last_part(with_slashes(arena, scene->mTextures[i]->mFilename.data)), last_part(name)) == 0)
      return scene->mTextures[i];
  return nullptr;
}

// A pipe or a device counts as missing, as opening it could wait for ever.
static SDL_Surface *load_beside(Import *import, const char *name) {
  const char *path = file_beside(&import->arena, import->request.path, name);
  if (file_identity(path)) return IMG_Load(path);
  SDL_SetError("Couldn't open %s", path);
  return nullptr;
}

// An embedded texture with no height is a whole file, `mWidth` bytes long.
static SDL_Surface *decode(Import *import, const struct aiScene *scene, const char *name) {
  const struct aiTexture *own = find_embedded(&import->arena, scene, name);
  if (own && own->mHeight)
    return SDL_CreateRGBSurfaceWithFormatFrom(own->pcData, (int)own->mWidth, (int)own->mHeight, 32,
                                              4 * (int)own->mWidth, SDL_PIXELFORMAT_BGRA32);
  if (own) return IMG_LoadTyped_RW(SDL_RWFromConstMem(own->pcData, (int)own->mWidth), 1, own->achFormatHint);
  // Exporters often write the path from the artist's own machine.
  SDL_Surface *picture = load_beside(import, name);
  return picture ? picture : load_beside(import, last_part(name));
}

static bool resample(Arena *arena, SDL_Surface *picture, Texture *texture) {
  while (texture->bits < TEXTURE_MOST_BITS && 1 << texture->bits < int_max(picture->w, picture->h))
    texture->bits++;
  int side = 1 << texture->bits;
  texture->texels = ARENA_NEW(arena, Color, texel_count(texture->bits));
  SDL_Surface *plain = SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGB888, 0);
  SDL_Surface *square =
      SDL_CreateRGBSurfaceWithFormatFrom(texture->texels, side, side, 32, 4 * side, SDL_PIXELFORMAT_RGB888);
  bool fine = plain && square && SDL_SoftStretchLinear(plain, nullptr, square, nullptr) == 0;
  SDL_FreeSurface(plain);
  texture_reduce(texture);
  return fine;
}

int import_texture(Import *import, const struct aiScene *scene, const struct aiMaterial *material) {
  struct aiString name;
  ImportHeader *header = &import->header;
  if (aiGetMaterialString(material, AI_MATKEY_TEXTURE(aiTextureType_BASE_COLOR, 0), &name) !=
          aiReturn_SUCCESS &&
      aiGetMaterialString(material, AI_MATKEY_TEXTURE(aiTextureType_DIFFUSE, 0), &name) != aiReturn_SUCCESS)
    return 0;
  SDL_SetError("the limit is %d textures", MODEL_MOST_TEXTURES);
  SDL_Surface *picture = header->textures < MODEL_MOST_TEXTURES
                             ? decode(import, scene, with_slashes(&import->arena, name.data))
                             : nullptr;
  Texture texture = {};
  bool fine = picture && resample(&import->arena, picture, &texture);
  SDL_FreeSurface(picture);
  if (!fine) {
    snprintf(header->warning, sizeof header->warning, "its texture `%.200s` is left out: %.200s", name.data,
             SDL_GetError());
    return 0;
  }
  header->texture_bits[header->textures] = texture.bits;
  import->textures[header->textures] = texture;
  return ++header->textures;
}
