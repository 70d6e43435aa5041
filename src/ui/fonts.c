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

// The first of those that lack the fewest.
static int best_rank(const Fonts *fonts, const hb_glyph_info_t *characters, unsigned count) {
  int best = 0, least = SDL_MAX_SINT32;
  for (int rank = 0; rank < fonts->sorted->nfont && least; rank++) {
    FcCharSet *has;
    if (FcPatternGetCharSet(fonts->sorted->fonts[rank], FC_CHARSET, 0, &has) != FcResultMatch) continue;
    int lacking = 0;
    for (unsigned i = 0; i < count; i++)
      lacking += characters[i].codepoint >= ' ' && !FcCharSetHasChar(has, characters[i].codepoint);
    if (lacking < least) best = rank, least = lacking;
  }
  return best;
}

TTF_Font *fonts_choose(Fonts *fonts, const char *text) {
  hb_buffer_t *buffer = hb_buffer_create();
  hb_buffer_add_utf8(buffer, text, -1, 0, -1);
  hb_buffer_guess_segment_properties(buffer);
  unsigned count;
  const hb_glyph_info_t *characters = hb_buffer_get_glyph_infos(buffer, &count);
  TTF_Font *font = open_font(fonts, best_rank(fonts, characters, count));
  font = font ? font : fonts->opened[0];
  char script[5] = {};
  hb_tag_to_string(hb_script_to_iso15924_tag(hb_buffer_get_script(buffer)), script);
  TTF_SetFontScriptName(font, strlen(script) == 4 ? script : "Latn");
  TTF_SetFontDirection(font, hb_buffer_get_direction(buffer) == HB_DIRECTION_RTL ? TTF_DIRECTION_RTL
                                                                                 : TTF_DIRECTION_LTR);
  hb_buffer_destroy(buffer);
  return font;
}
