// Generated from shared/scenery/sea.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/pet/random.h"
#include "generated/scenery/colours.h"
#include "generated/scenery/heavens.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

// The first row that the sea may leave dry.
inline constexpr int32_t kShoreRow = 91;
inline constexpr int32_t kSeaRows = kShoreRow - kHorizonRow;
// Where the sea meets the surf.
inline constexpr int32_t kShallowsColour = 0x78dcd4;
inline constexpr int32_t kGlintFrames = 32;

inline constexpr Array<std::string_view, 3> kGullGliding = {{".00...00.", "0..0.0..0", "....0...."}};
inline constexpr Array<std::string_view, 3> kGullFlapping = {{"00.....00", "..00.00..", "....0...."}};

inline void drawSeaGlints(Canvas& canvas, const Sky& sky, int32_t frame) {
  const int32_t ink = blendedInk(sky.water(kShallowsColour), sky.tint, 110);
  for (int32_t glint = 0; glint < 24; ++glint) {
    const int32_t time = frame + glint * 13;
    const int32_t age = time % kGlintFrames;
    const int32_t luck = scramble(time / kGlintFrames * 24 + glint);
    const int32_t depth = 2 + luck % (kSeaRows - 4);
    const int32_t width = minOf(age, kGlintFrames - age) * (depth + 8) / 40;
    paintRun(canvas, glint * 10 + (luck >> 8) % 10 + age / 8 - width / 2, kHorizonRow + depth, width, ink);
  }
}

inline void drawOrbReflection(Canvas& canvas, const Sky& sky, int32_t frame) {
  const SkySpot orb = orbIn(sky);
  const int32_t ink = blendedInk(0xfff4c0, sky.horizon, sky.darkness / 3);
  for (int32_t depth = 1; depth < kSeaRows - 1; depth += 3) {
    const int32_t luck = scramble((frame + depth) / 6 * 32 + depth);
    const int32_t reach = orb.y / 14 + luck % 3 - depth / 7;
    paintRun(canvas, orb.x - reach + (luck >> 4) % 5 - 2, kHorizonRow + depth, 2 * reach + 1, ink);
  }
}

inline void drawSea(Canvas& canvas, const Sky& sky, int32_t frame) {
  paintBands(canvas, kHorizonRow, kShoreRow, 4, sky.water(0x1898d0), sky.water(kShallowsColour));
  drawSeaGlints(canvas, sky, frame);
  if (sky.isFair()) drawOrbReflection(canvas, sky, frame);
}

inline void drawGulls(Canvas& canvas, const Sky& sky, int32_t frame) {
  const Array<int32_t, 1> inks = {{sky.nearInk(0xffffff)}};
  for (int32_t gull = 0; gull < 2; ++gull) {
    const int32_t x = (frame / 2 + 190 - gull * 14) % (kScreenWidth + 80) - 20;
    const int32_t y = 22 + gull * 6 + swell(frame + gull * 20, 70, 2);
    paintArt(
        canvas,
        x,
        y,
        (frame / 5 + gull) % 2 == 0
            ? Span<const std::string_view>(kGullGliding)
            : Span<const std::string_view>(kGullFlapping),
        inks);
  }
}

}  // namespace twinpet
