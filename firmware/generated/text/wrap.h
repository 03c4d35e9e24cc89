// Generated from shared/text/wrap.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/text/font.h"
#include "generated/text/styles.h"
#include "generated/text/utf8.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kSpace = ' ';
inline constexpr int32_t kLineFeed = 10;
inline constexpr int32_t kCarriageReturn = 13;
// From here up, scripts have no spaces, and a line may end after any character.
inline constexpr int32_t kFirstWide = 0x2e80;
inline constexpr int32_t kFirstIdeograph = 0x4e00;
inline constexpr int32_t kLastIdeograph = 0x9fff;
// A closer never starts a line, and an opener never ends one.
inline constexpr Array<int32_t, 11> kClosers = {{
    12289,
    12290,
    12301,
    12303,
    65281,
    65289,
    65292,
    65306,
    65307,
    65311,
    12540
}};
inline constexpr Array<int32_t, 3> kOpeners = {{12300, 12302, 65288}};

// A stretch of a text, and where the next line starts.
struct TextLine {
  int32_t from;
  int32_t to;
  int32_t width;
  int32_t next;
};

inline bool mayBreakBetween(int32_t before, int32_t after) {
  if (before == kSpace) return false;
  if (after == kSpace) return true;
  return (before >= kFirstWide || after >= kFirstWide) &&
      !js::includes(kClosers, after) &&
      !js::includes(kOpeners, before);
}

inline int32_t skipSpaces(Span<const uint8_t> text, int32_t from) {
  int32_t at = from;
  while (at < text.length() && text[at] == kSpace) ++at;
  return at;
}

// How many bytes a line end takes here: 0 if there is none.
inline int32_t lineEndAt(Span<const uint8_t> text, int32_t at) {
  if (text[at] == kLineFeed) return 1;
  return text[at] == kCarriageReturn && at + 1 < text.length() && text[at + 1] == kLineFeed ? 2 : 0;
}

// The line that starts at `from`. It ends between words if it can, and otherwise between characters.
// With `wholeWords` false it is simply filled. It always takes at least one character.
inline TextLine lineFrom(
    const Font& font,
    Span<const uint8_t> text,
    int32_t from,
    int32_t maxWidth,
    bool wholeWords,
    bool isStyled = false) {
  TextLine line = {from, /*to=*/from, /*width=*/0, /*next=*/from};
  int32_t width = 0;
  int32_t before = kSpace;
  int32_t letter = kMissingGlyph;
  for (int32_t at = from; at < text.length(); at = afterCharacter(text, at)) {
    if (lineEndAt(text, at) > 0) return {from, /*to=*/at, width, /*next=*/at + lineEndAt(text, at)};
    if (isStyled && isTintByte(text[at])) continue;
    const int32_t code = characterAt(text, at);
    int32_t widened = width;
    if (code <= '~') {
      widened += glyphWidth(font, glyphFor(font, code));
    } else if (isStyled && code >= kFirstIdeograph && code <= kLastIdeograph) {
      // A styled text has no missing glyphs, so its ideographs need no search.
      widened += kGlyphColumns;
    } else {
      letter = glyphNear(font, code, letter);
      widened += glyphWidth(font, letter);
    }
    const bool overflows = widened > maxWidth && at > from;
    if (wholeWords && mayBreakBetween(before, code)) {
      line.to = at;
      line.width = width;
      line.next = skipSpaces(text, at);
    }
    if (overflows) return line.to > from ? TextLine(line) : TextLine{from, /*to=*/at, width, /*next=*/at};
    width = widened;
    before = code;
  }
  return {from, /*to=*/text.length(), width, /*next=*/text.length()};
}

// Whether the line ends inside a word of a script that has spaces.
inline bool cutsWord(Span<const uint8_t> text, const TextLine& line) {
  return line.next == line.to && line.to < text.length() && characterAt(text, line.to) < kFirstWide;
}

struct TextSize {
  int32_t width;
  int32_t lines;
};

inline TextSize measureText(const Font& font, Span<const uint8_t> text, int32_t maxWidth) {
  TextSize size = {0, 0};
  int32_t at = 0;
  while (at < text.length()) {
    const TextLine line = lineFrom(font, text, at, maxWidth, true);
    size.width = maxOf(size.width, line.width);
    ++size.lines;
    at = line.next;
  }
  return size;
}

}  // namespace twinpet
