// Generated from shared/canvas/stamp.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "runtime/runtime.h"

namespace twinpet {

// A small picture, drawn pixel by pixel.
struct Stamp {
  int32_t width;
  int32_t height;
  // It is a letter or a sign, and would be wrong in a mirror.
  bool lettered;
  Span<const uint16_t> pixels;
};

// Where a stamp goes. It is stretched to fit.
struct StampBox {
  int32_t left;
  int32_t top;
  int32_t width;
  int32_t height;
  bool mirrored;
};

inline void drawStamp(Canvas& canvas, const Stamp& stamp, const StampBox& box) {
  const bool flips = box.mirrored && !stamp.lettered;
  for (int32_t y = 0; y < box.height; ++y) {
    const int32_t row = y * stamp.height / box.height * stamp.width;
    for (int32_t x = 0; x < box.width; ++x) {
      const int32_t colour = stamp.pixels[row + x * stamp.width / box.width];
      if (colour != kTransparent) plot(canvas, box.left + (flips ? box.width - 1 - x : x), box.top + y, colour);
    }
  }
}

}  // namespace twinpet
