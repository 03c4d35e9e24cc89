// Generated from shared/text/font.ts by `npm run gen`. Do not edit.
// The font is a sorted table of glyphs that the generator bakes for both platforms. Its first glyph is the box.
#pragma once

#include "generated/canvas/canvas.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kGlyphColumns = 12;
// Accents on capitals reach above the line.
inline constexpr int32_t kGlyphRows = 16;
inline constexpr int32_t kRowsAboveLine = 2;
// From the top of a glyph.
inline constexpr int32_t kBaselineRow = 13;
inline constexpr int32_t kLineHeight = 14;

// The character (16 bits, little-endian), its width (8), then 16 bits for each column, with the top row lowest.
inline constexpr int32_t kGlyphBytes = 3 + 2 * kGlyphColumns;
inline constexpr int32_t kMissingGlyph = 0;
// All of these follow the box, so they need no search.
inline constexpr int32_t kFirstAscii = ' ';
inline constexpr int32_t kLastAscii = '~';

struct Font {
  Span<const uint8_t> glyphs;
};

inline int32_t characterOf(const Font& font, int32_t glyph) {
  return font.glyphs[glyph] | wrapMul(font.glyphs[glyph + 1], 1 << 8);
}

// The offset of a character's glyph, or of the box.
inline int32_t glyphFor(const Font& font, int32_t code) {
  if (code >= kFirstAscii && code <= kLastAscii) return (code - kFirstAscii + 1) * kGlyphBytes;
  int32_t low = 0;
  int32_t high = font.glyphs.length() / kGlyphBytes - 1;
  while (low <= high) {
    const int32_t middle = (low + high) >> 1;
    const int32_t at = middle * kGlyphBytes;
    const int32_t found = characterOf(font, at);
    if (found == code) return at;
    if (found < code) {
      low = middle + 1;
    } else {
      high = middle - 1;
    }
  }
  return kMissingGlyph;
}

// As `glyphFor`. An alphabet's glyphs lie side by side, so another letter of the same word saves the search.
inline int32_t glyphNear(const Font& font, int32_t code, int32_t near) {
  const int32_t guess = near + (code - characterOf(font, near)) * kGlyphBytes;
  return guess > 0 && guess < font.glyphs.length() && characterOf(font, guess) == code ? guess : glyphFor(font, code);
}

inline int32_t glyphWidth(const Font& font, int32_t glyph) { return font.glyphs[glyph + 2]; }

// `top` is the top of the line.
inline void drawGlyph(Canvas& canvas, const Font& font, int32_t glyph, int32_t left, int32_t top, int32_t colour) {
  for (int32_t column = 0; column < kGlyphColumns; ++column) {
    const int32_t at = glyph + 3 + 2 * column;
    int32_t bits = font.glyphs[at] | wrapMul(font.glyphs[at + 1], 1 << 8);
    for (int32_t y = top - kRowsAboveLine; bits != 0; ++y) {
      if ((bits & 1) != 0) plot(canvas, left + column, y, colour);
      bits >>= 1;
    }
  }
}

}  // namespace twinpet
