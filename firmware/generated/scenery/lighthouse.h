// Generated from shared/scenery/lighthouse.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/scenery/colours.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr Array<std::string_view, 20> kLighthouseArt = {{
    "....2....",
    "...223...",
    "..22233..",
    "...445...",
    "...445...",
    ".5555555.",
    "...001...",
    "...001...",
    "..22233..",
    "..22233..",
    "..22233..",
    "..00011..",
    "..00511..",
    "..00011..",
    ".2222333.",
    ".2222333.",
    ".2222333.",
    ".0000111.",
    ".0005111.",
    ".0005111."
}};
inline constexpr SkySpot kLighthouseLamp = {196, kHorizonRow - 21};

// The beam turns, so from the beach it grows on one side, shrinks, and grows on the other.
inline void drawLighthouseBeam(Canvas& canvas, int32_t frame) {
  const int32_t length = swell(frame + 70, 96, 34);
  const int32_t ink = asInk(0xffe880);
  for (int32_t dy = -3; dy <= 4; ++dy) {
    const int32_t start = 2 + 7 * maxOf(-dy, dy - 1);
    const int32_t left = kLighthouseLamp.x + (length < 0 ? length + 1 : start);
    const int32_t width = absOf(length) - start;
    veilRun(canvas, left, kLighthouseLamp.y + dy, width, ink);
    if (start == 2) veilRun(canvas, left, kLighthouseLamp.y + dy, width, ink);
  }
}

inline void drawIsland(Canvas& canvas, const Sky& sky, int32_t x, int32_t y) {
  const bool isSnowy = sky.weather == Weather::kSnow;
  paintOval(
      canvas, Oval{/*x=*/x + 17, y, /*radiusX=*/13, /*radiusY=*/4}, sky.farInk(isSnowy ? 0xd8e0f0 : 0x489070), y + 1);
  paintOval(canvas, Oval{x, /*y=*/y + 1, /*radiusX=*/16, /*radiusY=*/6}, sky.farInk(0x787880), y + 2);
  paintOval(canvas, Oval{x, y, /*radiusX=*/14, /*radiusY=*/6}, sky.farInk(isSnowy ? 0xffffff : 0x60b070), y - 1);
}

inline void drawLighthouse(Canvas& canvas, const Sky& sky, int32_t frame) {
  const bool isLit = sky.darkness > kFullShare / 2 || sky.weather == Weather::kFog;
  const Array<int32_t, 6> inks = {{
      sky.farInk(0xffffff),
      sky.farInk(0xc8d0e0),
      sky.farInk(0xe86860),
      sky.farInk(0xb84850),
      isLit ? asInk(0xfff090) : sky.farInk(0xf8e8a0),
      sky.farInk(0x485068)
  }};
  drawIsland(canvas, sky, kLighthouseLamp.x, kHorizonRow);
  paintArt(canvas, kLighthouseLamp.x - 4, kLighthouseLamp.y - 3, kLighthouseArt, inks);
  if (isLit) drawLighthouseBeam(canvas, frame);
}

}  // namespace twinpet
