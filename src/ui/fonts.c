#include "ui/fonts.h"

#include <fontconfig/fontconfig.h>
#include <hb.h>

struct Fonts {
  FcConfig *config;
  FcFontSet *sorted; // the best first
  TTF_Font *opened[];
};

// Characters that Chinese and Japanese share take their Japanese forms, as that is the language that the game
// has.
static FcFontSet *sort_fonts(FcConfig *config) {
  FcPattern *pattern = FcNameParse((const FcChar8 *)"DejaVu Sans,sans-serif:lang=ja");
  FcConfigSubstitute(config, pattern, FcMatchPattern);
  FcDefaultSubstitute(pattern);
  FcResult result;
  FcFontSet *sorted = FcFontSort(config, pattern, FcTrue, nullptr, &result);
  FcPatternDestroy(pattern);
  return sorted;
}

static TTF_Font *open_font(Fonts *fonts, int rank) {
  FcChar8 *path = nullptr;
  int face = 0;
  FcPatternGetInteger(fonts->sorted->fonts[rank], FC_INDEX, 0, &face);
  if (!fonts->opened[rank] &&
      FcPatternGetString(fonts->sorted->fonts[rank], FC_FILE, 0, &path) == FcResultMatch)
    fonts->opened[rank] = TTF_OpenFontIndex((const char *)path, 16, face);
  return fonts->opened[rank];
}

Fonts *fonts_open() {
  if (TTF_Init() != 0) return nullptr;
  FcConfig *config = FcInitLoadConfigAndFonts();
  FcFontSet *sorted = sort_fonts(config);
  Fonts *fonts = SDL_calloc(1, sizeof *fonts + sizeof(TTF_Font *) * (size_t)(sorted ? sorted->nfont : 0));
  *fonts = (Fonts){config, sorted};
  SDL_SetError("no font is installed; Carom uses DejaVu Sans");
  if (sorted && sorted->nfont && open_font(fonts, 0)) return fonts;
  fonts_close(fonts);
  return nullptr;
}

void fonts_close(Fonts *fonts) {
  for (int i = 0; fonts->sorted && i < fonts->sorted->nfont; i++) TTF_CloseFont(fonts->opened[i]);
  if (fonts->sorted) FcFontSetDestroy(fonts->sorted);
  FcConfigDestroy(fonts->config);
  SDL_free(fonts);
  TTF_Quit();
}

static bool has(const Fonts *fonts, int rank, hb_codepoint_t character) {
  FcCharSet *characters;
  return character < ' ' ||
         (FcPatternGetCharSet(fonts->sorted->fonts[rank], FC_CHARSET, 0, &characters) == FcResultMatch &&
          FcCharSetHasChar(characters, character));
}

// The first of the fonts that go furthest. A character that none has is left to the first of all.
static int best_rank(const Fonts *fonts, const hb_glyph_info_t *characters, unsigned count, unsigned *reach) {
  int best = 0;
  *reach = 0;
  for (int rank = 0; rank < fonts->sorted->nfont && *reach < count; rank++) {
    unsigned covered = 0;
    while (covered < count && has(fonts, rank, characters[covered].codepoint)) covered++;
    if (covered > *reach) best = rank, *reach = covered;
  }
  *reach += *reach == 0;
  return best;
}

// Scripts that need no shaping of their own count as Latin, and so do digits, which always run to the right.
static hb_script_t script_of(hb_codepoint_t character) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
  switch (script) {
  case HB_SCRIPT_GREEK:
  case HB_SCRIPT_CYRILLIC:
  case HB_SCRIPT_HAN:
  case HB_SCRIPT_HIRAGANA:
  case HB_SCRIPT_KATAKANA: return HB_SCRIPT_LATIN;
  case HB_SCRIPT_INHERITED: return HB_SCRIPT_COMMON;
  default: return character >= '0' && character <= '9' ? HB_SCRIPT_LATIN : script;
  }
}

// How many characters are in one script. The spaces between two scripts stand alone, as they belong to neither
// direction.
static unsigned script_run(const hb_glyph_info_t *characters, unsigned count, hb_script_t *script) {
  unsigned length = 0;
  *script = HB_SCRIPT_COMMON;
  while (length < count && characters[length].codepoint == ' ') length++;
  if (length) return length;
  for (; length < count; length++) {
    const hb_script_t own = script_of(characters[length].codepoint);
    if (*script == HB_SCRIPT_COMMON) *script = own;
    if (own != *script && own != HB_SCRIPT_COMMON) break;
  }
  while (length < count && characters[length - 1].codepoint == ' ') length--;
  return length;
}

FontChoice fonts_choose(Fonts *fonts, const char *text) {
  hb_buffer_t *buffer = hb_buffer_create();
  hb_buffer_add_utf8(buffer, text, -1, 0, -1);
  unsigned count, reach;
  hb_script_t script;
  const hb_glyph_info_t *characters = hb_buffer_get_glyph_infos(buffer, &count);
  TTF_Font *font =
      open_font(fonts, best_rank(fonts, characters, script_run(characters, count, &script), &reach));
  const FontChoice choice = {font ? font : fonts->opened[0],
                             reach < count ? characters[reach].cluster : strlen(text),
                             hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL};
  char name[5] = {};
  hb_tag_to_string(hb_script_to_iso15924_tag(script), name);
  TTF_SetFontScriptName(choice.font, name);
  TTF_SetFontDirection(choice.font, choice.runs_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  hb_buffer_destroy(buffer);
  return choice;
}
