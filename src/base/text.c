#include "base/text.h"

#include <iconv.h>
#include <string.h>
#include <uchar.h>

static const struct {
  const char *name, *mark;
} ENCODINGS[] = {[ENCODING_UTF8] = {"UTF-8", ""},
                 [ENCODING_UTF8_MARKED] = {"UTF-8", "\xef\xbb\xbf"},
                 [ENCODING_UTF16_LITTLE] = {"UTF-16LE", "\xff\xfe"},
                 [ENCODING_UTF16_BIG] = {"UTF-16BE", "\xfe\xff"}};

Encoding text_encoding(FileContents contents) {
  for (Encoding encoding = ENCODING_UTF8_MARKED; encoding <= ENCODING_UTF16_BIG; encoding++) {
    const char *mark = ENCODINGS[encoding].mark;
    if (contents.size >= strlen(mark) && memcmp(contents.bytes, mark, strlen(mark)) == 0) return encoding;
  }
  return ENCODING_UTF8;
}

// Neither way more than doubles the size. Returns the end of what it wrote.
static char *convert(const char *to, const char *from, FileContents contents, char *out) {
  char *in = (char *)contents.bytes;
  size_t room = 2 * contents.size;
  iconv_t converter = iconv_open(to, from);
  iconv(converter, &in, &contents.size, &out, &room);
  iconv_close(converter);
  return out;
}

char *text_decode(Arena *arena, FileContents contents) {
  const Encoding encoding = text_encoding(contents);
  const size_t mark = strlen(ENCODINGS[encoding].mark);
  char *text = arena_take(arena, 2 * contents.size + 1, 1);
  convert("UTF-8", ENCODINGS[encoding].name, (FileContents){contents.bytes + mark, contents.size - mark}, text);
  return text;
}

FileContents text_encode(Arena *arena, const char *text, Encoding encoding) {
  const size_t size = strlen(text);
  char *bytes = arena_take(arena, 2 * size + 4, 1);
  const char *end = convert(ENCODINGS[encoding].name, "UTF-8", (FileContents){text, size},
                            stpcpy(bytes, ENCODINGS[encoding].mark));
  return (FileContents){bytes, (size_t)(end - bytes)};
}

char *text_mended(Arena *arena, const char *text) {
  const size_t size = strlen(text);
  char *mended = arena_take(arena, 2 * size + 1, 1);
  for (size_t done = 0; done < size;) {
    done =
        (size_t)(convert("UTF-8", "UTF-8", (FileContents){text + done, size - done}, mended + done) - mended);
    if (done < size) mended[done++] = '?';
  }
  return mended;
}

static bool continues(char byte) { return (byte & 0xc0) == 0x80; }

const char *text_skip(const char *text, int characters) {
  for (; *text && (characters > 0 || continues(*text)); text++) characters -= !continues(*text);
  return text;
}

int text_characters(const char *start, const char *end) {
  int count = 0;
  for (; start < end; start++) count += !continues(*start);
  return count;
}

static size_t break_length(const char *text) {
  static const char *const BREAKS[] = {"\r\n", "\n", "\r", "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"};
  for (int i = 0; i < COUNT_OF(BREAKS); i++)
    if (strncmp(text, BREAKS[i], strlen(BREAKS[i])) == 0) return strlen(BREAKS[i]);
  return 0;
}

const char *text_line_end(const char *text) {
  for (;; text++) {
    text += strcspn(text, "\r\n\xc2\xe2");
    if (!*text || break_length(text)) return text;
  }
}

const char *text_next_line(const char *text) {
  text = text_line_end(text);
  return text + break_length(text);
}

void scroll_add(Arena *arena, Scroll *scroll, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *more = arena_format_list(arena, format, arguments);
  va_end(arguments);
  do ARRAY_PUSH(arena, scroll, *more);
  while (*more++);
  scroll->count--; // the final zero stays, just past the end
}

static const struct {
  char32_t first, last;
} UNPRINTABLE[] = {
    {0x00, 0x1f},           // controls
    {0x7f, 0x9f},           // more controls
    {0x2028, 0x202e},       // line breaks, and changes in the direction of writing
    {0x2066, 0x2069},       // more of those changes
    {0xfffe, 0xffff},       // which YAML refuses
    {0x110000, UINT32_MAX}, // past the end of Unicode
};

// Of one character in UTF-8. Its first byte counts its bytes in ones, and each of the rest holds six bits.
static char32_t code_point(const char *character, size_t size) {
  char32_t code = (unsigned char)character[0] & (0xffU >> size);
  for (size_t i = 1; i < size; i++) code = code << 6 | (character[i] & 0x3f);
  return code;
}

static bool is_printable(char32_t code) {
  for (int i = 0; i < COUNT_OF(UNPRINTABLE); i++)
    if (code >= UNPRINTABLE[i].first && code <= UNPRINTABLE[i].last) return false;
  return true;
}

// It works in place, as nothing grows. An error under an anchor comes here once for each alias.
const char *text_printable(Arena *arena, const char *text) {
  char *shown = text_mended(arena, text), *end = shown;
  for (const char *at = shown, *next; *at; at = next) {
    next = text_skip(at, 1);
    const size_t size = (size_t)(next - at);
    if (is_printable(code_point(at, size))) end = (char *)memmove(end, at, size) + size;
    else *end++ = *at == '\t' ? ' ' : '?';
  }
  *end = '\0';
  return shown;
}

const char *text_quoted(Arena *arena, const char *text) {
  Scroll quoted = {};
  for (text = text_mended(arena, text); *text; text = text_skip(text, 1)) {
    const size_t size = (size_t)(text_skip(text, 1) - text);
    const char32_t code = code_point(text, size);
    if (is_printable(code))
      scroll_add(arena, &quoted, "%s%.*s", code == '"' || code == '\\' ? "\\" : "", (int)size, text);
    else scroll_add(arena, &quoted, "\\u%04x", code > 0xffff ? '?' : (unsigned)code);
  }
  return arena_format(arena, "\"%s\"", scroll_text(&quoted));
}
