// Generated from shared/ui/card.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/text/rows.h"
#include "generated/text/styles.h"
#include "generated/ui/draw_row.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kCardPadding = 5;
inline constexpr int32_t kBandHeight = kLineHeight + 2;
inline constexpr int32_t kScrollBarWidth = 2;
inline constexpr int32_t kShortestThumb = 4;

struct Card {
  Span<const uint8_t> title;
  // Plain or styled. It wraps, and scrolls if it is too long.
  Span<const uint8_t> body;
  Span<const uint8_t> footer;
  // A bit for each option that is chosen, the lowest for the first.
  std::optional<int32_t> chosen;
};

// From a title, a line feed and a body.
inline Card cardOf(Span<const uint8_t> text, std::string_view footer) {
  const int32_t feed = js::indexOf(text, 10);
  const int32_t end = feed < 0 ? text.length() : feed;
  return {
      /*title=*/js::subarray(text, 0, end),
      /*body=*/js::subarray(text, end + 1),
      /*footer=*/bytesOf(footer),
      /*chosen=*/std::nullopt
  };
}

inline int32_t bodyWidth(const Box& box) { return box.width - 2 * kCardPadding - kScrollBarWidth; }

inline int32_t bodyLines(const Box& box) { return (box.height - 2 * kBandHeight - 4) / kLineHeight; }

// The place of one of the body's lines on the screen.
inline Box bodyLineBox(const Box& box, int32_t line) {
  return {
      /*left=*/box.left + kCardPadding,
      /*top=*/box.top + kBandHeight + 3 + line * kLineHeight,
      /*width=*/bodyWidth(box),
      /*height=*/kLineHeight
  };
}

// The height at which a card shows so many lines.
inline int32_t cardHeightFor(int32_t lines) { return lines * kLineHeight + 2 * kBandHeight + 4; }

// How many lines the body can be scrolled by. At that many, its last line is on screen.
inline int32_t furthestScroll(const Font& font, const Card& card, const Box& box) {
  TextRow row = newTextRow();
  const int32_t count = countRowsAfter(font, card.body, bodyWidth(box), row);
  return maxOf(count - bodyLines(box), 0);
}

// The option, from 0, that a line of the body belongs to, or `NO_OPTION`. Lines count from the top of the text.
inline int32_t optionOnLine(const Font& font, const Card& card, const Box& box, int32_t line) {
  TextRow row = newTextRow();
  for (int32_t index = 0; index <= line; ++index) {
    if (row.line.next >= card.body.length()) return kNoOption;
    advanceRow(font, card.body, bodyWidth(box), row);
  }
  return isOfOption(row) ? row.option : kNoOption;
}

// For a text of which `shown` lines are in sight, and which can be scrolled by `furthest`.
inline void drawScrollBar(Canvas& canvas, const Box& track, int32_t shown, int32_t scrolled, int32_t furthest) {
  if (furthest <= 0) return;
  const int32_t thumb = maxOf(track.height * shown / (shown + furthest), kShortestThumb);
  const int32_t thumbTop = track.top + (track.height - thumb) * minOf(scrolled, furthest) / furthest;
  fillBox(canvas, track.left, track.top, track.width, track.height, kFaintColour);
  fillBox(canvas, track.left, thumbTop, track.width, thumb, kAccentColour);
}

// The title and the body, on paper that is there already.
inline void drawCardText(Canvas& canvas, const Font& font, const Card& card, const Box& box, int32_t scroll) {
  const Span<const uint8_t> body = card.body;
  const Box first = bodyLineBox(box, 0);
  const int32_t lines = bodyLines(box);
  // Wrapping a long text is most of a frame's work, so it is gone through once unless `scroll` is beyond its end.
  int32_t scrolled = maxOf(scroll, 0);
  TextRow row = rowAt(font, body, first.width, scrolled - 1);
  TextRow last = row;
  const int32_t rest = countRowsAfter(font, body, first.width, last);
  const int32_t furthest = rest >= lines ? scrolled + rest - lines : furthestScroll(font, card, box);
  if (scrolled > furthest) {
    scrolled = furthest;
    row = rowAt(font, body, first.width, scrolled - 1);
  }

  fillBox(canvas, box.left + 1, box.top + 1, box.width - 2, kBandHeight, kAccentColour);
  drawLabel(canvas, font, card.title, Pen{first.left, /*top=*/box.top + 2, first.width, /*colour=*/kPaperColour});
  Tint tint = !row.style.has_value() ? Tint::kNone : tintAt(body, row.line.next);
  for (int32_t line = 0; line < lines && row.line.next < body.length(); ++line) {
    advanceRow(font, body, first.width, row);
    tint = drawTextRow(canvas, font, body, row, bodyLineBox(box, line), card.chosen.value_or(0), tint);
  }
  const int32_t trackLeft = box.left + box.width - kScrollBarWidth - 3;
  const int32_t trackHeight = box.height - 2 * kBandHeight - 6;
  const Box track = {/*left=*/trackLeft, first.top, /*width=*/kScrollBarWidth, /*height=*/trackHeight};
  drawScrollBar(canvas, track, lines, scrolled, furthest);
}

inline void drawCard(Canvas& canvas, const Font& font, const Card& card, const Box& box, int32_t scroll) {
  const int32_t left = box.left + kCardPadding;
  const int32_t footerTop = box.top + box.height - kBandHeight - 1;
  drawPanel(canvas, box);
  drawCardText(canvas, font, card, box, scroll);
  fillBox(canvas, box.left + 1, footerTop, box.width - 2, 1, kFaintColour);
  drawLabel(
      canvas, font, card.footer, Pen{left, /*top=*/footerTop + 2, /*width=*/bodyWidth(box), /*colour=*/kQuietColour});
}

}  // namespace twinpet
