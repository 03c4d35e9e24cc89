// Generated from shared/ui/card.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/maths/fixed.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/text/wrap.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kCardPadding = 5;
inline constexpr int32_t kBandHeight = kLineHeight + 2;
inline constexpr int32_t kScrollBarWidth = 2;
inline constexpr int32_t kShortestThumb = 4;

struct Card {
  Span<const uint8_t> title;
  // It wraps, and scrolls if it is too long.
  Span<const uint8_t> body;
  Span<const uint8_t> footer;
};

// From a title, a line feed and a body.
inline Card cardOf(Span<const uint8_t> text, std::string_view footer) {
  const int32_t feed = js::indexOf(text, 10);
  const int32_t end = feed < 0 ? text.length() : feed;
  return {js::subarray(text, 0, end), js::subarray(text, end + 1), bytesOf(footer)};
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
  return maxOf(measureText(font, card.body, bodyWidth(box)).lines - bodyLines(box), 0);
}

// For a text of which `shown` lines are in sight, and which can be scrolled by `furthest`.
inline void drawScrollBar(Canvas& canvas, const Box& track, int32_t shown, int32_t scrolled, int32_t furthest) {
  if (furthest <= 0) return;
  const int32_t thumb = maxOf(track.height * shown / (shown + furthest), kShortestThumb);
  const int32_t thumbTop = track.top + (track.height - thumb) * minOf(scrolled, furthest) / furthest;
  fillBox(canvas, track.left, track.top, track.width, track.height, kFaintColour);
  fillBox(canvas, track.left, thumbTop, track.width, thumb, kAccentColour);
}

inline void drawCard(Canvas& canvas, const Font& font, const Card& card, const Box& box, int32_t scroll) {
  const int32_t left = box.left + kCardPadding;
  const int32_t bodyTop = box.top + kBandHeight + 3;
  const int32_t width = bodyWidth(box);
  const int32_t footerTop = box.top + box.height - kBandHeight - 1;
  const int32_t furthest = furthestScroll(font, card, box);
  const int32_t scrolled = clamp(scroll, 0, furthest);
  const int32_t trackLeft = box.left + box.width - kScrollBarWidth - 3;
  const Box track = {
      /*left=*/trackLeft,
      /*top=*/bodyTop,
      /*width=*/kScrollBarWidth,
      /*height=*/footerTop - bodyTop - 2
  };

  drawPanel(canvas, box);
  fillBox(canvas, box.left + 1, box.top + 1, box.width - 2, kBandHeight, kAccentColour);
  drawLabel(canvas, font, card.title, Pen{left, /*top=*/box.top + 2, width, /*colour=*/kPaperColour});
  drawLines(
      canvas, font, card.body, Pen{left, /*top=*/bodyTop, width, /*colour=*/kInkColour}, scrolled, bodyLines(box));
  fillBox(canvas, box.left + 1, footerTop, box.width - 2, 1, kFaintColour);
  drawLabel(canvas, font, card.footer, Pen{left, /*top=*/footerTop + 2, width, /*colour=*/kQuietColour});
  drawScrollBar(canvas, track, bodyLines(box), scrolled, furthest);
}

}  // namespace twinpet
