// Generated from shared/ui/panel.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "runtime/runtime.h"

namespace twinpet {

// RGB565.
inline constexpr int32_t kInkColour = 0x28a4;
inline constexpr int32_t kPaperColour = 0xffdd;
inline constexpr int32_t kAccentColour = 0xc1c6;
inline constexpr int32_t kFaintColour = 0xde76;
inline constexpr int32_t kGoColour = 0x1c68;
inline constexpr int32_t kLitColour = 0xff35;
inline constexpr int32_t kUrgentColour = 0xfe09;
inline constexpr int32_t kQuietColour = 0x72cb;

struct Box {
  int32_t left;
  int32_t top;
  int32_t width;
  int32_t height;
};

inline void fillRounded(Canvas& canvas, const Box& box, int32_t inset, int32_t colour) {
  const int32_t left = box.left + inset;
  const int32_t top = box.top + inset;
  const int32_t width = box.width - 2 * inset;
  const int32_t height = box.height - 2 * inset;
  fillBox(canvas, left + 1, top, width - 2, 1, colour);
  fillBox(canvas, left, top + 1, width, height - 2, colour);
  fillBox(canvas, left + 1, top + height - 1, width - 2, 1, colour);
}

// Paper with an ink edge: what bubbles, menus and cards are made of.
inline void drawPanel(Canvas& canvas, const Box& box) {
  // Ink only where it will show: a large panel would cost twice its pixels.
  fillBox(canvas, box.left + 1, box.top, box.width - 2, 2, kInkColour);
  fillBox(canvas, box.left + 1, box.top + box.height - 2, box.width - 2, 2, kInkColour);
  fillBox(canvas, box.left, box.top + 1, 1, box.height - 2, kInkColour);
  fillBox(canvas, box.left + box.width - 1, box.top + 1, 1, box.height - 2, kInkColour);
  fillRounded(canvas, box, 1, kPaperColour);
}

}  // namespace twinpet
