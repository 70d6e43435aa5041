// The menus at any size, and the words in them.
#include "game/screen.h"
#include "level/tuning.h"
#include "menu/menus.h"
#include "support/folder.h"

typedef struct {
  Arena arena, frame;
  Picture canvas;
  Ui ui;
  Menus menus;
  Catalogue catalogue;
  Progress progress;
  Settings settings;
  Situation situation;
} Stand;

static Command show(Stand *stand, SDL_Keycode key) {
  arena_reset(&stand->frame);
  stand->ui.input.key = key;
  ui_begin_frame(&stand->ui);
  const Command command = menus_frame(&stand->menus, &stand->ui, &stand->situation);
  ui_end_frame(&stand->ui);
  return command;
}

// Only the item with the focus has a wide stretch of ink.
static bool shows_focus(const Picture *canvas) {
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0, run = 0; x < canvas->width; x++) {
      run = canvas->colors[y * canvas->stride + x] == UI_INK ? run + 1 : 0;
      if (run > 80) return true;
    }
  return false;
}

// Returns how many items it has.
static int go_round(Stand *stand, Page page) {
  menus_close(&stand->menus);
  menus_open(&stand->menus, page);
  show(stand, SDLK_UNKNOWN);
  const int first = stand->menus.stack[0].bookmark.focus;
  int count = 0;
  do {
    show(stand, page == PAGE_LEVELS ? SDLK_RIGHT : SDLK_DOWN);
    show(stand, SDLK_UNKNOWN);
    assert_that(stand->canvas.height < 100 || shows_focus(&stand->canvas),
                "item %d of %s is out of sight at %d × %d", count, page_name(page), stand->canvas.width,
                stand->canvas.height);
  } while (++count < 100 && stand->menus.stack[0].bookmark.focus != first);
  return count;
}

FOLDER_TEST(the_keys_reach_every_item_and_it_is_in_sight_at_any_size) {
  const struct {
    int width, height;
    double unit;
  } windows[] = {{1, 1, 0.7}, {320, 240, 0.7}, {360, 640, 1.4}, {1280, 720, 1}};
  Level *level = level_load("levels/01-first-bank.yaml", &(Problems){});
  Stand stand = {.settings = settings_default()};
  Play *play = play_create(level, &stand.settings, simd_best());
  stand.ui = (Ui){.arena = &stand.frame, .canvas = &stand.canvas, .typeface = typeface_open()};
  stand.situation = (Situation){{&stand.frame, LANGUAGE_ENGLISH, &stand.settings, false},
                                &stand.catalogue,
                                &stand.progress,
                                .play = play,
                                .level_name = "levels/01-first-bank.yaml"};
  catalogue_refresh(&stand.catalogue);
  stand.catalogue.is_closing = true; // so that no time goes on pictures
  for (int i = 0; i < COUNT_OF(windows); i++) {
    stand.canvas = picture_create(&stand.arena, windows[i].width, windows[i].height, PICTURE_COLORS);
    stand.ui.unit = windows[i].unit;
    stand.situation.prompter.language = (Language)(i % LANGUAGE_COUNT);
    assert_int_equal(go_round(&stand, PAGE_LEVELS), stand.catalogue.listings.count);
    assert_int_equal(go_round(&stand, PAGE_KEYS), 3 + DEED_COUNT);
    assert_int_equal(go_round(&stand, PAGE_PAD), 5 + PAD_DEED_COUNT);
    const Page others[] = {PAGE_TITLE, PAGE_SETTINGS, PAGE_HELP, PAGE_PAUSE, PAGE_RESULTS};
    for (int j = 0; j < COUNT_OF(others); j++) assert_in_range(go_round(&stand, others[j]), 1, 20);
  }
  menus_close(&stand.menus);
  catalogue_close(&stand.catalogue);
  typeface_close(stand.ui.typeface);
  play_destroy(play);
  level_free(level);
  arena_free(&stand.frame);
  arena_free(&stand.arena);
}

static const char *conversions(Arena *arena, const char *text) {
  const char *found = "";
  while ((text = strchr(text, '%'))) {
    const int length = (int)strcspn(++text, "dsf") + 1;
    found = arena_format(arena, "%s %.*s", found, length, text);
  }
  return found;
}

FOLDER_TEST(every_phrase_is_in_japanese_with_the_same_conversions) {
  Folder *folder = *state;
  // Strings that the formatter has broken are joined again first.
  const char *used = folder_run(folder, "cat src/*/*.c | tr -d '\\n' | sed 's/\" *\"//g' | grep -oP '(LATER\\( "
                                        "*|\\bsay\\([^\";]*?, *)\"\\K[^\"]*' | LC_ALL=C sort -u")
                         .out;
  int phrases = 0;
  for (const Phrase *phrase = JAPANESE; phrase->english; phrase++, phrases++)
    assert_string_equal(conversions(&folder->arena, phrase->other),
                        conversions(&folder->arena, phrase->english));
  for (const char *end; (end = strchr(used, '\n')); used = end + 1, phrases--) {
    const char *english = arena_format(&folder->arena, "%.*s", (int)(end - used), used);
    assert_that(say(LANGUAGE_JAPANESE, english) != english, "not translated: %s", english);
  }
  assert_that(phrases == 0, "%d translations are not used", phrases);
}

// Without a font for them, both would be the same row of boxes.
TEST(titles_in_other_scripts_have_their_own_shapes) {
  const char *pairs[][2] = {{"猫", "球"}, {"あ", "ア"},   {"ж", "ф"},    {"ש", "א"},
                            {"★", "☆"},   {"猫א", "猫ש"}, {"猫א", "球א"}};
  Arena arena = {};
  Typeface *typeface = typeface_open();
  for (int i = 0; i < COUNT_OF(pairs); i++) {
    Picture drawn[2];
    for (int j = 0; j < 2; j++) {
      drawn[j] = picture_create(&arena, 64, 64, PICTURE_COLORS);
      text_draw(typeface, &drawn[j], (Label){pairs[i][j], 30, 0}, (Spot){4, 4}, (Ink){COLOR_WHITE, 1});
    }
    assert_that(memcmp(drawn[0].colors, drawn[1].colors, sizeof(Color) * 64 * 64) != 0, "%s looks like %s",
                pairs[i][0], pairs[i][1]);
  }
  typeface_close(typeface);
  arena_free(&arena);
}

// Whether one text ends, on that side, with the very pixels of another.
static bool has_at_side(Typeface *typeface, const char *whole, const char *part, bool at_right) {
  Arena arena = {};
  const Label labels[] = {{whole, 20, 0}, {part, 20, 0}};
  Picture drawn[2];
  for (int i = 0; i < 2; i++) {
    drawn[i] = picture_create(&arena, (int)text_size(typeface, labels[1]).x, 32, PICTURE_COLORS);
    text_draw(typeface, &drawn[i], labels[i],
              (Spot){at_right ? drawn[i].width - text_size(typeface, labels[i]).x : 0, 0},
              (Ink){COLOR_WHITE, 1});
  }
  const bool is_same =
      memcmp(drawn[0].colors, drawn[1].colors, sizeof(Color) * 32 * (size_t)drawn[0].stride) == 0;
  arena_free(&arena);
  return is_same;
}

TEST(each_script_in_a_title_runs_its_own_way) {
  Typeface *typeface = typeface_open();
  assert_true(has_at_side(typeface, "bank שלום", "bank", false) &&
              has_at_side(typeface, "bank שלום", "שלום", true));
  assert_true(has_at_side(typeface, "שלום 12", "12", false) && has_at_side(typeface, "שלום 12", "שלום", true));
  assert_false(has_at_side(typeface, "שלום 12", "21", false));
  typeface_close(typeface);
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(the_keys_reach_every_item_and_it_is_in_sight_at_any_size),
      folder_test(every_phrase_is_in_japanese_with_the_same_conversions),
      cmocka_unit_test(titles_in_other_scripts_have_their_own_shapes),
      cmocka_unit_test(each_script_in_a_title_runs_its_own_way),
  };
  return cmocka_run_group_tests_name("menus", tests, nullptr, nullptr);
}
