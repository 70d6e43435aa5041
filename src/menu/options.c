// The pages that change the player's own settings.
#include "menu/pages.h"

// A number's slider covers what is of use in play, which may be less than the config allows.
typedef struct {
  const char *label, *key; // with no key, it is a heading
  double low, high, step;
} Option;

static const Option GENERAL[] = {
    {.label = LATER("Picture")},
    {.label = LATER("Full screen"), "picture.full_screen"},
    {.label = LATER("Quality"), "picture.quality"},
    {.label = LATER("Field of view"), "picture.fov", 40, 110, 5},
    {.label = LATER("Stereo"), "picture.stereo"},
    {.label = LATER("Distance between eyes"), "picture.eye_distance", 0, 0.12, 0.004},
    {.label = LATER("Reticle filter"), "reticle.filter"},
    {.label = LATER("Reticle at the hit's depth"), "reticle.at_depth"},
    {.label = LATER("Sound")},
    {.label = LATER("Volume"), "sound.volume", 0, 1, 0.05},
    {.label = LATER("Effects"), "sound.effects", 0, 1, 0.05},
    {.label = LATER("Ambience"), "sound.ambience", 0, 1, 0.05},
    {.label = LATER("Access")},
    {.label = LATER("Language"), "access.language"},
    {.label = LATER("Text size"), "access.text_size"},
    {.label = LATER("Game speed"), "access.game_speed", 0.25, 1, 0.05},
    {.label = LATER("Reduced motion"), "access.reduced_motion"},
    {.label = LATER("Signs on materials"), "access.symbols"},
};

static const Option MOUSE[] = {{.label = LATER("Sensitivity"), "mouse.sensitivity", 0.01, 0.5, 0.01},
                               {.label = LATER("Invert"), "mouse.invert"}};

static const Option STICKS[] = {{.label = LATER("Sensitivity"), "pad.sensitivity", 20, 400, 10},
                                {.label = LATER("Invert"), "pad.invert"},
                                {.label = LATER("Dead zone"), "pad.dead_zone", 0, 0.5, 0.025},
                                {.label = LATER("Rumble"), "pad.rumble", 0, 1, 0.1}};

static const Phrase WORD_NAMES[] = {{"true", LATER("On")},
                                    {"false", LATER("Off")},
                                    {"off", LATER("Off")},
                                    {"low", LATER("Low")},
                                    {"medium", LATER("Medium")},
                                    {"high", LATER("High")},
                                    {"ultra", LATER("Ultra")},
                                    {"side-by-side", LATER("Side by side")},
                                    {"anaglyph", LATER("Red and cyan")},
                                    {"low-pass", LATER("Low pass")},
                                    {"one-euro", "1€"},
                                    {"auto", LATER("As the system")},
                                    {"en", "English"},
                                    {"ja", "日本語"}};

static const char *name_of_word(Language language, const char *word) {
  for (int i = 0; i < COUNT_OF(WORD_NAMES); i++)
    if (strcmp(WORD_NAMES[i].english, word) == 0) return say(language, WORD_NAMES[i].other);
  return word;
}

static const char *word_before(const Key *key, const char *word) {
  const char *before = word;
  while (strcmp(key_next_word(key, before), word) != 0) before = key_next_word(key, before);
  return before;
}

// It is a choice, as a slider would move under the pointer that drags it.
static const char *draw_text_size(Visit *visit, const char *label, const Key *key, double size) {
  constexpr double STEP = 0.25;
  const int way = board_choice(visit->board, label, arena_format(visit->arena, "%.0f%%", 100 * size));
  const double next = STEP * (round(size / STEP) + way);
  return way ? number_text(visit->arena, next > key->high  ? key->low
                                         : next < key->low ? key->high
                                                           : next)
             : nullptr;
}

// Returns its new value, or null.
static const char *draw_option(Visit *visit, const Option *option, const Key *key) {
  const char *label = say(visit->language, option->label),
             *value = key_value_text(visit->arena, key, visit->situation->prompter.settings);
  if (key->type != KEY_NUMBER) {
    const int way = board_choice(visit->board, label, name_of_word(visit->language, value));
    return way > 0 ? key_next_word(key, value) : way < 0 ? word_before(key, value) : nullptr;
  }
  const double range = option->high - option->low, number = strtod(value, nullptr);
  if (range == 0) return draw_text_size(visit, label, key, number);
  double share = (number - option->low) / range;
  if (!board_slider(visit->board, label, arena_format(visit->arena, "%.3g", number), &share,
                    option->step / range))
    return nullptr;
  return arena_format(visit->arena, "%.3g", option->low + option->step * round(share * range / option->step));
}

static void draw_options(Visit *visit, const Option *options, int count) {
  for (const Option *option = options; option < options + count; option++) {
    if (!option->key) visit_heading(visit, option->label);
    const char *value =
        option->key ? draw_option(visit, option, table_key(&SETTINGS_TABLE, option->key)) : nullptr;
    if (value) visit->command = (Command){.kind = COMMAND_SET, option->key, value};
  }
}

void page_settings(Visit *visit) {
  for (Page page = PAGE_KEYS; page <= PAGE_PAD; page++)
    if (visit_button(visit, page_name(page), "›")) menus_open(visit->menus, page);
  draw_options(visit, GENERAL, COUNT_OF(GENERAL));
}

static void draw_bindings(Visit *visit, const char *const *names, size_t first_offset) {
  const Prompter *prompter = &visit->situation->prompter;
  visit_heading(visit, LATER("Buttons"));
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    if (key->words != names) continue;
    const Deed deed = (Deed)((key->offset - first_offset) / key_value_size(key));
    const char *bound = visit->menus->binding == key ? say(visit->language, "Press one…")
                        : names == BUTTON_NAMES      ? prompt_key(prompter, deed)
                                                     : prompt_pad_button(prompter, deed);
    if (board_button(visit->board, deed_name(visit->language, deed), bound)) visit->menus->binding = key;
  }
}

void page_keys(Visit *visit) {
  draw_options(visit, MOUSE, COUNT_OF(MOUSE));
  draw_bindings(visit, BUTTON_NAMES, offsetof(Settings, keys));
  if (visit_button(visit, LATER("Reset"), nullptr)) visit->command = (Command){.kind = COMMAND_RESET, "keys."};
}

void page_pad(Visit *visit) {
  draw_options(visit, STICKS, COUNT_OF(STICKS));
  draw_bindings(visit, PAD_BUTTON_NAMES, offsetof(Settings, pad.buttons));
  if (visit_button(visit, LATER("Reset"), nullptr)) visit->command = (Command){.kind = COMMAND_RESET, "pad."};
}
