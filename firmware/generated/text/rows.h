// Generated from shared/text/rows.ts by `npm run gen`. Do not edit.
// Cuts a card's body into rows. A body that begins with no style is plain, and wraps as any other text does.
#pragma once

#include "generated/text/font.h"
#include "generated/text/styles.h"
#include "generated/text/wrap.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kNoOption = -1;
// The room for a paragraph's sign.
inline constexpr int32_t kGutter = 9;
inline constexpr int32_t kOptionGutter = 15;
inline constexpr int32_t kItemIndent = 13;

struct TextRow {
  TextLine line;
  std::optional<Style> style;
  bool beginsParagraph;
  // It goes on from the row above, with no line feed between.
  bool isWrapped;
  // The last option that has begun, from 0.
  int32_t option;
};

// The place before the first row.
inline TextRow newTextRow() {
  return {
      /*line=*/{/*from=*/0, /*to=*/0, /*width=*/0, /*next=*/0},
      /*style=*/std::nullopt,
      /*beginsParagraph=*/false,
      /*isWrapped=*/false,
      /*option=*/kNoOption
  };
}

inline bool isOfOption(const TextRow& textRow) {
  const std::optional<Style> style = textRow.style;
  return style == Style::kOption || style == Style::kOptionDetail;
}

inline int32_t indentOf(const TextRow& row) {
  const Style style = row.style.value_or(Style::kProse);
  if (style == Style::kProse || style == Style::kHeading) return 0;
  if (style == Style::kItem) return row.beginsParagraph ? 0 : kItemIndent;
  return isOfOption(row) ? kOptionGutter : kGutter;
}

// Makes `row` the one after it. There is one for as long as `row.line.next` is within the text.
inline void advanceRow(const Font& font, Span<const uint8_t> text, int32_t width, TextRow& row) {
  int32_t from = row.line.next;
  row.isWrapped = from > 0 && text[from - 1] != 10;
  row.beginsParagraph = !row.isWrapped && isStyleByte(text[from]);
  if (row.beginsParagraph) {
    row.style = kStyles[text[from] - kFirstStyleByte];
    if (row.style == Style::kOption) ++row.option;
    ++from;
  }
  const bool isStyled = row.style.has_value();
  row.line = lineFrom(font, text, from, width - indentOf(row), true, isStyled);
  // A wrap stands for one space. Any others begin the next row, where they can be seen.
  if (isStyled && row.line.to < text.length() && text[row.line.to] == kSpace) row.line.next = row.line.to + 1;
}

// The row with this index, or the last one.
inline TextRow rowAt(const Font& font, Span<const uint8_t> text, int32_t width, int32_t index) {
  TextRow row = newTextRow();
  for (int32_t count = 0; count <= index && row.line.next < text.length(); ++count)
    advanceRow(font, text, width, row);
  return row;
}

// How many rows follow `row`, which ends up as the last.
inline int32_t countRowsAfter(const Font& font, Span<const uint8_t> text, int32_t width, TextRow& row) {
  int32_t count = 0;
  for (; row.line.next < text.length(); ++count) advanceRow(font, text, width, row);
  return count;
}

}  // namespace twinpet
