#include "menu/catalogue.h"

#include "game/screen.h"
#include "level/tuning.h"
#include "menu/library.h"

constexpr int PICTURE_WIDTH = 384;
constexpr int PICTURE_HEIGHT = 216;
constexpr int MOST_LISTINGS = 500;

// A larger file is listed by its name, so that the menu opens at once.
constexpr size_t LARGEST_PEEKED = 256 << 10;

static const Node *child(const Node *map, const char *key) {
  return map && map->kind == NODE_MAP ? node_value(map, key) : nullptr;
}

static Chapter chapter_named(const Node *name) {
  const Key *key = table_key(&LEVEL_TABLE, "chapter");
  for (Chapter chapter = 0; name && chapter < CHAPTER_COUNT; chapter++)
    if (same_word(key->words[chapter], name->text)) return chapter;
  return CHAPTER_OWN;
}

// Loading every level would take seconds, and the list needs only a few words from each.
static void peek(Arena *arena, Listing *listing) {
  Arena scratch = {};
  Problems ignored = {};
  const FileContents contents = file_read(&scratch, listing->path, LARGEST_PEEKED);
  const Node *root = contents.bytes ? document_parse(&scratch, listing->path, contents, &ignored) : nullptr;
  for (Language language = 0; language < LANGUAGE_COUNT; language++) {
    const Node *title = child(child(child(root, "translations"), language_code(language)), "title");
    if (!title) title = child(root, "title");
    listing->titles[language] =
        title && *title->text ? arena_format(arena, "%s", title->text) : library_stem(arena, listing->path);
  }
  if (library_name_is_shipped(listing->name)) listing->chapter = chapter_named(child(root, "chapter"));
  problems_clear(&ignored);
  arena_free(&scratch);
}

static Listing *listing_for(Catalogue *catalogue, const char *path) {
  const uint64_t fingerprint = file_fingerprint(path);
  for (int i = 0; i < catalogue->listings.count; i++) {
    Listing *old = catalogue->listings.items[i];
    if (old->fingerprint == fingerprint && strcmp(old->path, path) == 0) return old;
  }
  Arena *arena = &catalogue->arena;
  Listing *listing = ARENA_NEW(arena, Listing, 1);
  listing->path = arena_format(arena, "%s", path);
  listing->name = library_name_of(arena, path);
  listing->fingerprint = fingerprint;
  peek(arena, listing);
  return listing;
}

static void wait_for_painter(Catalogue *catalogue) {
  SDL_WaitThread(catalogue->painter, nullptr);
  catalogue->painter = nullptr;
}

void catalogue_refresh(Catalogue *catalogue) {
  if (catalogue->is_painting) return;
  wait_for_painter(catalogue);
  Arena scratch = {};
  const char *folders[] = {library_shipped(&scratch, "levels"), library_shipped(&scratch, "levels/lab"),
                           library_own(&scratch, "levels")};
  ARRAY(Listing *) found = {};
  for (int i = 0; i < COUNT_OF(folders); i++) {
    const Paths paths = library_list(&scratch, folders[i], ".yaml");
    for (int j = 0; j < paths.count && found.count < MOST_LISTINGS; j++)
      if (file_identity(paths.items[j])) ARRAY_PUSH(&scratch, &found, listing_for(catalogue, paths.items[j]));
  }
  catalogue->listings.count = 0;
  for (int place = 1; place <= CHAPTER_COUNT; place++)
    for (int i = 0; i < found.count; i++)
      if (found.items[i]->chapter == (Chapter)(place % CHAPTER_COUNT))
        ARRAY_PUSH(&catalogue->arena, &catalogue->listings, found.items[i]);
  arena_free(&scratch);
}

static void paint(Screen *screen, Simd simd, Listing *listing) {
  Problems ignored = {};
  Level *level = level_load(listing->path, &ignored);
  problems_clear(&ignored);
  listing->is_broken = !level;
  if (!level) return;
  const Settings settings = tuning_settings(&(Tuning){}, level);
  Play *play = play_create(level, &settings, simd);
  listing->par = level_par(level);
  screen_set_level(screen, level);
  screen_draw_still(screen, play, SHADING_FULL, &listing->picture);
  play_destroy(play);
  level_free(level);
}

static int paint_all(void *context) {
  Catalogue *catalogue = context;
  Screen screen = screen_create(1, catalogue->simd);
  for (int i = 0; i < catalogue->listings.count && !catalogue->is_closing; i++) {
    Listing *listing = catalogue->listings.items[i];
    if (!listing->is_drawn) paint(&screen, catalogue->simd, listing);
    listing->is_drawn = true;
  }
  screen_destroy(&screen);
  catalogue->is_painting = false;
  return 0;
}

void catalogue_paint(Catalogue *catalogue) {
  if (catalogue->painter) return;
  for (int i = 0; i < catalogue->listings.count; i++) {
    Picture *picture = &catalogue->listings.items[i]->picture;
    if (!picture->colors)
      *picture = picture_create(&catalogue->arena, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_COLORS);
  }
  catalogue->is_painting = true;
  catalogue->painter = SDL_CreateThread(paint_all, "painter", catalogue);
  if (!catalogue->painter) paint_all(catalogue);
}

void catalogue_close(Catalogue *catalogue) {
  catalogue->is_closing = true;
  wait_for_painter(catalogue);
  arena_free(&catalogue->arena);
}

const Listing *catalogue_first_unwon(const Catalogue *catalogue, const Progress *progress) {
  for (int i = 0; i < catalogue->listings.count; i++) {
    const Listing *listing = catalogue->listings.items[i];
    if (listing_is_in_campaign(listing) && !progress_find(progress, listing->name)) return listing;
  }
  return nullptr;
}

static int place_of(const Catalogue *catalogue, const char *name) {
  int place = 0;
  while (place < catalogue->listings.count && strcmp(catalogue->listings.items[place]->name, name) != 0)
    place++;
  return place;
}

const Listing *catalogue_find(const Catalogue *catalogue, const char *name) {
  const int place = place_of(catalogue, name);
  return place < catalogue->listings.count ? catalogue->listings.items[place] : nullptr;
}

const Listing *catalogue_after(const Catalogue *catalogue, const char *name) {
  const int place = place_of(catalogue, name);
  if (place + 1 >= catalogue->listings.count) return nullptr;
  const Listing *next = catalogue->listings.items[place + 1];
  return listing_is_in_campaign(next) || next->chapter == catalogue->listings.items[place]->chapter ? next
                                                                                                    : nullptr;
}
