// Generated from shared/ui/bubble.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/maths/fixed.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/text/wrap.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kBubblePadding = 4;
inline constexpr int32_t kTailLength = 4;

inline void drawTail(Canvas& canvas, int32_t edgeX, int32_t direction, int32_t y, int32_t length) {
  for (int32_t step = 0; step <= length; ++step) {
    const int32_t half = length - step;
    fillBox(canvas, edgeX + direction * step, y - half, 1, 2 * half + 1, kInkColour);
    fillBox(canvas, edgeX + direction * step, y - half + 1, 1, 2 * half - 1, kPaperColour);
  }
}

// A speech bubble beside a speaker's head, on whichever side has more room. It never leaves `room`.
inline void drawBubble(Canvas& canvas, const Font& font, Span<const uint8_t> text, const Box& head, const Box& room) {
  const int32_t roomLeft = head.left - room.left;
  const int32_t roomRight = room.left + room.width - head.left - head.width;
  const bool isOnRight = roomRight >= roomLeft;
  const int32_t maxWidth = maxOf(roomLeft, roomRight) - kTailLength - 2 * kBubblePadding;
  const TextSize size = measureText(font, text, maxWidth);
  const int32_t lines = minOf(size.lines, (room.height - kBubblePadding) / kLineHeight);
  if (lines <= 0) return;

  const int32_t textWidth = lines < size.lines ? maxWidth : size.width;
  const int32_t width = textWidth + 2 * kBubblePadding;
  const int32_t height = lines * kLineHeight + kBubblePadding;
  const int32_t mouthY = head.top + head.height / 2;
  const int32_t left = isOnRight ? head.left + head.width + kTailLength : head.left - kTailLength - width;
  const int32_t top = clamp(mouthY - height / 2, room.top, room.top + room.height - height);

  drawPanel(canvas, Box{left, top, width, height});
  const int32_t tailY = clamp(mouthY, top + kTailLength + 2, top + height - kTailLength - 3);
  drawTail(canvas, isOnRight ? left : left + width - 1, isOnRight ? -1 : 1, tailY, kTailLength);
  drawParagraph(
      canvas,
      font,
      text,
      Pen{/*left=*/left + kBubblePadding, /*top=*/top + 2, /*width=*/textWidth, /*colour=*/kInkColour},
      lines);
}

}  // namespace twinpet
