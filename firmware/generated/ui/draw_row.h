// Generated from shared/ui/draw-row.ts by `npm run gen`. Do not edit.
// How each style of a card's text looks, and the drawing of one row in it.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/text/rows.h"
#include "generated/text/styles.h"
#include "generated/text/utf8.h"
#include "generated/text/wrap.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

// RGB565.
inline constexpr int32_t kDimColour = 0xacd1;
inline constexpr int32_t kCodePaper = 0xf77b;
inline constexpr int32_t kNoteInk = 0x22f2;
inline constexpr int32_t kRulePaper = 0xe77f;
inline constexpr int32_t kRemovedInk = 0x80c4;
inline constexpr int32_t kRemovedPaper = 0xff1b;
inline constexpr int32_t kRemovedWordColour = 0xfd95;
inline constexpr int32_t kAddedInk = 0x0a64;
inline constexpr int32_t kAddedPaper = 0xdfba;
inline constexpr int32_t kAddedWordColour = 0x9f13;

// Five rows of five pixels. They are no characters, so no request can imitate them.
inline constexpr int32_t kSignSize = 5;
inline constexpr int32_t kNoSign = 0;
inline constexpr int32_t kPromptSign = 0b11000'01100'00110'01100'11000;
inline constexpr int32_t kFieldSign = 0b00000'01000'01100'01000'00000;
inline constexpr int32_t kFileSign = 0b11100'10110'10010'10010'11110;
inline constexpr int32_t kNoteSign = 0b00100'01010'10001'01010'00100;
inline constexpr int32_t kMinusSign = 0b00000'00000'11111'00000'00000;
inline constexpr int32_t kPlusSign = 0b00100'00100'11111'00100'00100;
inline constexpr int32_t kHeaderSign = 0b00000'11110'00000'11110'00000;
inline constexpr int32_t kWrapSign = 0b00000'01000'01000'01110'00000;

// How far a row's paper reaches beyond its text, on the left.
inline constexpr int32_t kBandMargin = 3;
inline constexpr int32_t kKeyWidth = 11;
inline constexpr int32_t kMostChosenBits = 31;

struct StyleLook {
  int32_t ink;
  int32_t paper;
  int32_t sign;
  // Of the sign, and behind a changed letter.
  int32_t accent;
};

inline constexpr EnumMap<Style, StyleLook> kStyleLooks = {{
    /*command=*/{/*ink=*/kPaperColour, /*paper=*/kInkColour, /*sign=*/kPromptSign, /*accent=*/kUrgentColour},
    /*aside=*/{/*ink=*/kQuietColour, /*paper=*/kPaperColour, /*sign=*/kNoSign, /*accent=*/kFaintColour},
    /*field=*/{/*ink=*/kInkColour, /*paper=*/kPaperColour, /*sign=*/kFieldSign, /*accent=*/kAccentColour},
    /*file=*/{/*ink=*/kInkColour, /*paper=*/kPaperColour, /*sign=*/kFileSign, /*accent=*/kAccentColour},
    /*note=*/{/*ink=*/kNoteInk, /*paper=*/kPaperColour, /*sign=*/kNoteSign, /*accent=*/kNoteInk},
    /*rule=*/{/*ink=*/kNoteInk, /*paper=*/kRulePaper, /*sign=*/kNoteSign, /*accent=*/kNoteInk},
    /*divider=*/{/*ink=*/kNoteInk, /*paper=*/kPaperColour, /*sign=*/kNoSign, /*accent=*/kDimColour},
    /*removed=*/{/*ink=*/kRemovedInk, /*paper=*/kRemovedPaper, /*sign=*/kMinusSign, /*accent=*/kAccentColour},
    /*added=*/{/*ink=*/kAddedInk, /*paper=*/kAddedPaper, /*sign=*/kPlusSign, /*accent=*/kGoColour},
    /*context=*/{/*ink=*/kQuietColour, /*paper=*/kCodePaper, /*sign=*/kNoSign, /*accent=*/kDimColour},
    /*header=*/{/*ink=*/kQuietColour, /*paper=*/kPaperColour, /*sign=*/kHeaderSign, /*accent=*/kDimColour},
    /*prose=*/{/*ink=*/kInkColour, /*paper=*/kPaperColour, /*sign=*/kNoSign, /*accent=*/kAccentColour},
    /*heading=*/{/*ink=*/kAccentColour, /*paper=*/kPaperColour, /*sign=*/kNoSign, /*accent=*/kAccentColour},
    /*item=*/{/*ink=*/kInkColour, /*paper=*/kPaperColour, /*sign=*/kNoSign, /*accent=*/kAccentColour},
    /*option=*/{/*ink=*/kInkColour, /*paper=*/kPaperColour, /*sign=*/kNoSign, /*accent=*/kGoColour},
    /*optionDetail=*/{/*ink=*/kQuietColour, /*paper=*/kPaperColour, /*sign=*/kNoSign, /*accent=*/kGoColour}
}};

inline int32_t inkOfTint(Tint tint, const StyleLook& look) {
  switch (tint) {
    case Tint::kChangedLetter:
      return kPaperColour;
    case Tint::kFaint:
      return kDimColour;
    case Tint::kQuiet:
      return kQuietColour;
    case Tint::kStrong:
      return kAccentColour;
    case Tint::kCode:
      return kNoteInk;
    default:
      return look.ink;
  }
  unreachable();
}

inline bool isChangeTint(Tint tint) { return tint == Tint::kChangedWord || tint == Tint::kChangedLetter; }

inline void drawGutterSign(Canvas& canvas, int32_t sign, const Box& box, int32_t colour) {
  for (int32_t y = 0; y < kSignSize; ++y) {
    for (int32_t x = 0; x < kSignSize; ++x) {
      if (((sign >> (kSignSize * (kSignSize - y) - x - 1)) & 1) != 0)
        plot(canvas, box.left + x, box.top + 5 + y, colour);
    }
  }
}

// The key that chooses an option.
inline void drawOptionKey(Canvas& canvas, const Font& font, int32_t option, const Box& box, bool isChosen) {
  const Box key = {box.left, /*top=*/box.top + 1, /*width=*/kKeyWidth, /*height=*/kLineHeight - 2};
  const int32_t digit = glyphFor(font, '1' + option);
  fillRounded(canvas, key, 0, isChosen ? kGoColour : kFaintColour);
  drawGlyph(canvas, font, digit, key.left + 3, box.top, isChosen ? kPaperColour : kInkColour);
}

// All that a row has beside its text.
inline void drawRowFrame(Canvas& canvas, const Font& font, const TextRow& row, const Box& box, bool isChosen) {
  const Style style = row.style.value_or(Style::kProse);
  const StyleLook& look = kStyleLooks[style];
  const int32_t paper = isChosen ? kLitColour : look.paper;
  const bool isCode = style == Style::kRemoved || style == Style::kAdded || style == Style::kContext;
  if (paper != kPaperColour)
    fillBox(canvas, box.left - kBandMargin, box.top, box.width + kBandMargin + 1, kLineHeight, paper);
  if (row.beginsParagraph) {
    drawGutterSign(canvas, look.sign, box, look.accent);
  } else if (isCode) {
    drawGutterSign(canvas, kWrapSign, box, kDimColour);
  }
  if (style == Style::kAside) fillBox(canvas, box.left + 1, box.top, 2, kLineHeight, look.accent);
  if (style == Style::kOption && row.beginsParagraph) drawOptionKey(canvas, font, row.option, box, isChosen);
  if (style == Style::kDivider) {
    const int32_t textEnd = indentOf(row) + row.line.width + (row.line.width > 0 ? 3 : -kSignSize);
    for (int32_t x = 0; x < box.width; x += 2) {
      if (x < kSignSize || x > textEnd) plot(canvas, box.left + x, box.top + 7, look.accent);
    }
  }
}

inline void drawSpaceDot(Canvas& canvas, int32_t left, int32_t top, int32_t colour) {
  fillBox(canvas, left, top + 7, 2, 2, colour);
}

// A wrap reads as one space, but before a Chinese character as none.
inline bool hidesSpace(Span<const uint8_t> text, int32_t to, Tint tint) {
  if (to >= text.length() || text[to] != kSpace) return false;
  int32_t next = to + 1;
  while (next < text.length() && isTintByte(text[next])) ++next;
  return isChangeTint(tint) || (next < text.length() && characterAt(text, next) >= kFirstWide);
}

// `chosen` has a bit for each option. It takes the tint that the row above ended in, and returns its own.
inline Tint drawTextRow(
    Canvas& canvas,
    const Font& font,
    Span<const uint8_t> text,
    const TextRow& row,
    const Box& box,
    int32_t chosen,
    Tint tintAbove) {
  const TextLine& line = row.line;
  const bool isStyled = row.style.has_value();
  const StyleLook& look = kStyleLooks[row.style.value_or(Style::kProse)];
  const int32_t wordPaper = row.style == Style::kRemoved ? kRemovedWordColour : kAddedWordColour;
  const bool isChosen = isOfOption(row) &&
      row.option >= 0 &&
      row.option < kMostChosenBits &&
      ((chosen >> row.option) & 1) != 0;
  drawRowFrame(canvas, font, row, box, isChosen);

  int32_t left = box.left + indentOf(row);
  // The empty column at the right of the last glyph. A light letter on a dark mark needs it as its margin.
  int32_t gap = 1;
  Tint tint = row.beginsParagraph ? Tint::kNone : tintAbove;
  // Spaces that a wrap has left at the edge of a row could not be counted without their dots.
  bool dotsSpaces = isStyled && (row.isWrapped || (line.to > line.from && text[line.to - 1] == kSpace));
  for (int32_t at = line.from; at < line.to; at = afterCharacter(text, at)) {
    if (isStyled && isTintByte(text[at])) {
      tint = kTints[text[at] - kFirstTintByte];
      continue;
    }
    const int32_t code = characterAt(text, at);
    const int32_t glyph = glyphFor(font, code);
    const int32_t width = glyphWidth(font, glyph);
    const int32_t ink = isStyled && code == 182 ? kDimColour : inkOfTint(tint, look);
    if (tint == Tint::kChangedWord) fillBox(canvas, left, box.top, width, kLineHeight, wordPaper);
    if (tint == Tint::kChangedLetter) fillBox(canvas, left - gap, box.top, width + gap, kLineHeight, look.accent);
    if (code != kSpace) {
      dotsSpaces = false;
    } else if (dotsSpaces) {
      drawSpaceDot(canvas, left + 2, box.top, kDimColour);
    }
    drawGlyph(canvas, font, glyph, left, box.top, ink);
    left += width;
    gap = code <= '~' ? 1 : 0;
  }
  if (cutsWord(text, line)) drawCutMark(canvas, left, box.top, isStyled ? kDimColour : kInkColour);
  if (isStyled && hidesSpace(text, line.to, tint)) drawSpaceDot(canvas, left, box.top, look.accent);
  return tint;
}

}  // namespace twinpet
