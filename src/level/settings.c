#include "level/settings.h"

#include <string.h>

#include "base/text.h"

Settings settings_default() {
  Settings settings = {};
  table_set_defaults(&SETTINGS_TABLE, &settings);
  return settings;
}

void settings_override(Settings *settings, const Overrides *overrides) {
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    const Key *key = &SETTINGS_TABLE.keys[i];
    if (overrides->given[i])
      memcpy((char *)settings + key->offset, (const char *)&overrides->values + key->offset,
             key_value_size(key));
  }
}

Settings settings_of(const Overrides *overrides) {
  Settings settings = settings_default();
  settings_override(&settings, overrides);
  return settings;
}

void settings_take_personal(Settings *settings, const Settings *from) {
  Overrides personal = {.values = *from};
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) personal.given[i] = SETTINGS_TABLE.keys[i].personal;
  settings_override(settings, &personal);
}

bool settings_same_physics(const Settings *a, const Settings *b) {
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    const bool is_physics = !key->personal && strncmp(key->name, "reticle.", strlen("reticle.")) != 0 &&
                            key->offset != offsetof(Settings, aim.preview);
    if (is_physics &&
        memcmp((const char *)a + key->offset, (const char *)b + key->offset, key_value_size(key)) != 0)
      return false;
  }
  return true;
}

const char *setting_help(Arena *arena, const Key *key) {
  return key->type == KEY_FLAG ? key->help
                               : arena_format(arena, "%s (%s)", key->help, key_range_text(arena, key));
}

const char *settings_template(Arena *arena) {
  Scroll text = {};
  scroll_add(arena, &text,
             "# Carom's settings. To change one, take the # from its line and save: the running game follows.\n"
             "carom: %d\n",
             CONFIG_FORMAT);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++)
    scroll_add(arena, &text, "\n## %s\n#%s: %s\n", setting_help(arena, key), key->name,
               key_default_text(arena, key));
  return scroll_text(&text);
}
