// Generated from shared/canvas/canvas.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// No colour is 0, so 0 can mean that nothing was drawn.
inline constexpr int32_t kTransparent = 0;

// RGB565 pixels, row by row from the top. The body that shows them owns the memory.
struct Canvas {
  Span<uint16_t> pixels;
  int32_t width;
  int32_t height;
};

// Channels are 0 to 255. Pure black is nudged, to keep it apart from `TRANSPARENT`.
inline int32_t rgb(int32_t red, int32_t green, int32_t blue) {
  return maxOf(1, wrapMul(red >> 3, 1 << 11) | wrapMul(green >> 2, 1 << 5) | (blue >> 3));
}

inline void plot(Canvas& canvas, int32_t x, int32_t y, int32_t colour) {
  if (x >= 0 && x < canvas.width && y >= 0 && y < canvas.height)
    canvas.pixels[y * canvas.width + x] = static_cast<uint16_t>(colour);
}

inline void fillBox(Canvas& canvas, int32_t left, int32_t top, int32_t width, int32_t height, int32_t colour) {
  const int32_t from = maxOf(left, 0);
  const int32_t to = minOf(left + width, canvas.width);
  const int32_t bottom = minOf(top + height, canvas.height);
  if (from >= to) return;
  for (int32_t y = maxOf(top, 0); y < bottom; ++y) {
    canvas.pixels.fill(colour, y * canvas.width + from, y * canvas.width + to);
  }
}

}  // namespace twinpet
