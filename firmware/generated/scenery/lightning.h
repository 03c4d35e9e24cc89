// Generated from shared/scenery/lightning.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/pet/random.h"
#include "generated/scenery/colours.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kStrikeEveryFrames = 48;
inline constexpr int32_t kStrikeFrames = 36;
inline constexpr int32_t kBoltTopRow = 29;

// Three strokes that slant down to the left, each stepping back to the right of the last.
inline void drawBoltStrokes(Canvas& canvas, int32_t startX, int32_t luck, int32_t spread, int32_t ink) {
  int32_t x = startX;
  int32_t y = kBoltTopRow;
  for (int32_t stroke = 0; stroke < 3; ++stroke) {
    const bool isLast = stroke == 2;
    const int32_t rows = isLast ? kHorizonRow + 2 - y : 11 + (luck >> (4 * stroke)) % 5;
    for (int32_t row = 0; row < rows; ++row) {
      const int32_t width = isLast ? 4 - 4 * row / rows : 5 - stroke;
      const int32_t step = !isLast && row >= rows - 2 ? 6 : 0;
      paintRun(canvas, x - row / 2 - spread, y + row, width + step + 2 * spread, ink);
    }
    x += 6 - rows / 2;
    y += rows;
  }
}

inline void drawThundercloud(Canvas& canvas, int32_t x, int32_t y, int32_t ink) {
  paintOval(canvas, Oval{/*x=*/x - 9, y, /*radiusX=*/9, /*radiusY=*/4}, ink);
  paintOval(canvas, Oval{/*x=*/x + 14, y, /*radiusX=*/9, /*radiusY=*/4}, ink);
  paintOval(canvas, Oval{/*x=*/x + 2, /*y=*/y - 1, /*radiusX=*/10, /*radiusY=*/7}, ink);
}

inline void drawStrike(Canvas& canvas, const Sky& sky, int32_t time, int32_t leastX) {
  const int32_t age = time % kStrikeEveryFrames;
  if (age >= kStrikeFrames) return;
  const int32_t luck = scramble(time / kStrikeEveryFrames + leastX);
  const int32_t x = leastX + (luck >> 16) % 16;
  const int32_t heat = minOf(kFullShare, (kStrikeFrames - age) * 40);
  const int32_t cloud = blended(sky.zenith, 0xb0a0d0, heat * 5 / 8);
  drawBoltStrokes(canvas, x, luck, 1, blendedInk(sky.horizon, 0xf0a830, heat * 3 / 4));
  drawBoltStrokes(canvas, x, luck, 0, asInk(age < 3 ? 0xffffff : blended(sky.horizon, 0xfff078, heat)));
  drawThundercloud(canvas, x, kBoltTopRow - 2, blendedInk(cloud, 0xfff0b0, heat / 2));
  drawThundercloud(canvas, x, kBoltTopRow - 4, asInk(cloud));
}

// The two sides take turns and overlap, so there is always a bolt, and nothing flashes fast.
inline void drawLightning(Canvas& canvas, const Sky& sky, int32_t frame) {
  drawStrike(canvas, sky, frame, 30);
  drawStrike(canvas, sky, frame + kStrikeEveryFrames / 2, 170);
}

}  // namespace twinpet
