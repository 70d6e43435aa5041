#include "ui/words.h"

#include <SDL_locale.h>
#include <string.h>

const char *say(Language language, const char *english) {
  for (const Phrase *phrase = JAPANESE; language == LANGUAGE_JAPANESE && phrase->english; phrase++)
    if (strcmp(phrase->english, english) == 0) return phrase->other;
  return english;
}

const char *language_code(Language language) { return language == LANGUAGE_JAPANESE ? "ja" : "en"; }

Language language_of_system() {
  SDL_Locale *locales = SDL_GetPreferredLocales();
  const bool is_japanese = locales && locales->language && strcmp(locales->language, "ja") == 0;
  SDL_free(locales);
  return is_japanese ? LANGUAGE_JAPANESE : LANGUAGE_ENGLISH;
}
