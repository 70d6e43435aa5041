// Text in UTF-8, and the encodings that YAML allows a file to have. Results live in the arena.
#pragma once

#include "base/array.h"
#include "base/file.h"

// A file's byte order mark says which it has.
typedef enum { ENCODING_UTF8, ENCODING_UTF8_MARKED, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

Encoding text_encoding(FileContents contents);
// Without the mark, and only as far as the first byte that makes no sense.
char *text_decode(Arena *arena, FileContents contents);
FileContents text_encode(Arena *arena, const char *text, Encoding encoding);

// With `?` for each byte that is not UTF-8, as a file's name may have.
char *text_mended(Arena *arena, const char *text);

// So many characters on, or the end.
const char *text_skip(const char *text, int characters);
int text_characters(const char *start, const char *end);

// Lines end where YAML's do. At the last, both give the end of the text.
const char *text_line_end(const char *text);
const char *text_next_line(const char *text);

// As one line of UTF-8, with `?` for whatever could steer a terminal, or end a YAML comment.
const char *text_printable(Arena *arena, const char *text);

// In double quotes, as both JSON and YAML read it.
const char *text_quoted(Arena *arena, const char *text);

// Text that grows at its end. A zeroed one is empty.
typedef ARRAY(char) Scroll;

[[gnu::format(printf, 3, 4)]] void scroll_add(Arena *arena, Scroll *scroll, const char *format, ...);
static inline const char *scroll_text(const Scroll *scroll) { return scroll->count ? scroll->items : ""; }
