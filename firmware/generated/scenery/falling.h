// Generated from shared/scenery/falling.ts by `npm run gen`. Do not edit.
// Drizzle, rain and snow.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/pet/random.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kFallTopRow = 14;
inline constexpr int32_t kFallRows = kScreenHeight + 10 - kFallTopRow;
// This share of the fall, 0.618, keeps neighbours furthest apart.
inline constexpr int32_t kGoldenStep = kFallRows * 618 / 1000;

inline constexpr int32_t kDrizzleDrops = 100;
// Rain falls this many rows for each column that it is blown aside.
inline constexpr int32_t kRainSlant = 3;
// Of each of the three sizes.
inline constexpr int32_t kSnowflakes = 26;

// Each of `count` drops has a lane of its own, so none bunch, and takes a new place in it on each fall.
inline SkySpot dropAt(int32_t drop, int32_t count, int32_t fallen, int32_t width) {
  const int32_t distance = fallen + drop * kGoldenStep + scramble(drop) % 16;
  const int32_t luck = scramble(distance / kFallRows * count + drop);
  return {drop * width / count + luck % 9 - 4, kFallTopRow + distance % kFallRows};
}

inline void drawDrizzle(Canvas& canvas, const Sky& sky, int32_t frame) {
  const int32_t glint = sky.hourInk(0xc8e8ff, 0x98b8e8);
  const int32_t water = sky.hourInk(0x5890c8, 0x7098d0);
  for (int32_t drop = 0; drop < kDrizzleDrops; ++drop) {
    const SkySpot at = dropAt(drop, kDrizzleDrops, frame * 4, kScreenWidth);
    paintColumn(canvas, at.x, at.y - 2, 2, glint);
    paintColumn(canvas, at.x, at.y, 2, water);
  }
}

inline void drawRain(Canvas& canvas, const Sky& sky, int32_t frame, int32_t drops) {
  const int32_t head = sky.hourInk(0xe0f0ff, 0xb0c8f0);
  const int32_t tail = sky.hourInk(0xa8c8f0, 0x7c98d0);
  for (int32_t drop = 0; drop < drops; ++drop) {
    const SkySpot at = dropAt(drop, drops, frame * 10, kScreenWidth + kScreenHeight / kRainSlant);
    const int32_t x = at.x - at.y / kRainSlant;
    const int32_t columns = drop % 3 == 0 ? 3 : 4;
    for (int32_t column = 0; column < columns; ++column) {
      paintColumn(canvas, x + column, at.y + 1 - (column + 1) * kRainSlant, kRainSlant, column < 2 ? head : tail);
    }
  }
  for (int32_t splash = 0; splash < 12; ++splash) {
    const int32_t time = frame + splash;
    const int32_t luck = scramble(time / 3 * 12 + splash);
    const int32_t x = splash * 20 + luck % 20;
    const int32_t y = 103 + (luck >> 8) % 30;
    const int32_t reach = 1 + time % 3;
    plot(canvas, x - reach, y - reach, head);
    plot(canvas, x + reach, y - reach, head);
    paintRun(canvas, x - 1, y, 3, head);
  }
}

inline void drawSnowfall(Canvas& canvas, const Sky& sky, int32_t frame) {
  const int32_t ink = sky.hourInk(0xffffff, 0xe0e8ff);
  for (int32_t flake = 0; flake < 3 * kSnowflakes; ++flake) {
    const int32_t size = flake % 3;
    const SkySpot at = dropAt(flake / 3, kSnowflakes, frame * (2 + size) / 3 + size * 1000, kScreenWidth);
    const int32_t x = at.x + size * 4 + swell(frame + flake * 7, 44, 3);
    if (size == 0) {
      fillBox(canvas, x, at.y, 2, 2, ink);
    } else {
      paintCross(canvas, x, at.y, flake % 6 == 2 ? 2 : 1, ink);
    }
  }
}

}  // namespace twinpet
