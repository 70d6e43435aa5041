// The game's words in the player's language. Each is written in English where it is used, and that is its key.
#pragma once

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_JAPANESE, LANGUAGE_COUNT } Language;

// English itself, if there is no translation.
[[gnu::format_arg(2)]] const char *say(Language language, const char *english);

// Marks words in a table, which are said later.
#define LATER(english) english

// As a level's `translations` name it.
const char *language_code(Language language);
Language language_of_system();

typedef struct {
  const char *english, *other;
} Phrase;

// It ends with an empty one.
extern const Phrase JAPANESE[];
