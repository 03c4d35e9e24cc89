// Generated from shared/scenery/heavens.ts by `npm run gen`. Do not edit.
// The stars, and the orb: the sun or the moon, whichever is up.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/maths/fixed.h"
#include "generated/pet/random.h"
#include "generated/scenery/colours.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kOrbRadius = 9;
inline constexpr int32_t kOrbHighestRow = 32;
inline constexpr int32_t kSunMinutes = kSunsetMinute - kSunriseMinute;
inline constexpr int32_t kMoonMinutes = 24 * 60 - kSunMinutes;

inline void drawStars(Canvas& canvas, const Sky& sky, int32_t frame) {
  const int32_t strength = 2 * sky.darkness - kFullShare;
  if (strength <= 0) return;
  for (int32_t star = 0; star < 48; ++star) {
    const int32_t luck = scramble(star + 700);
    const int32_t x = star * 5 + luck % 5;
    const int32_t y = 4 + (luck >> 4) % (kHorizonRow - 14);
    const int32_t behind = blended(sky.zenith, sky.horizon, y * kFullShare / kHorizonRow);
    const int32_t faint = blendedInk(behind, 0xd8e0ff, strength / 2);
    const bool isTwinkling = (frame / 5 + (luck >> 12)) % 6 == 0;
    if (star % 5 == 2 && !isTwinkling) paintCross(canvas, x, y, 1, faint);
    plot(canvas, x, y, isTwinkling || star % 3 == 0 ? faint : blendedInk(behind, 0xfff8d8, strength));
  }
}

// The arc keeps to the left of the pet's usual place, which would otherwise hide it at noon.
inline SkySpot orbIn(const Sky& sky) {
  const int32_t minutesUp = wrap(sky.minute - (sky.isSunUp() ? kSunriseMinute : kSunsetMinute), 24 * 60);
  const int32_t travelled = minutesUp * kOne / (sky.isSunUp() ? kSunMinutes : kMoonMinutes);
  // Steeper than a sine at its ends, so that it is clear of the sea for most of the time.
  const int32_t height = isqrt(sine(times(180 * kDegree, travelled)) * kOne);
  return {mix(16, 54, travelled), mix(kHorizonRow + 1, kOrbHighestRow, height)};
}

// Straight and slanting rays take turns to be the longer.
inline void drawSunRays(Canvas& canvas, const SkySpot& sun, int32_t frame, int32_t ink) {
  const int32_t beat = frame / 9 % 2;
  for (const int32_t side : Array<int32_t, 2>{{-1, 1}}) {
    for (int32_t step = kOrbRadius + 3; step < kOrbRadius + 8 - beat; ++step) {
      plot(canvas, sun.x + side * step, sun.y, ink);
      plot(canvas, sun.x, sun.y + side * step, ink);
    }
    for (int32_t step = kOrbRadius; step < kOrbRadius + 3 + beat; ++step) {
      plot(canvas, sun.x + side * step, sun.y - step, ink);
      plot(canvas, sun.x + side * step, sun.y + step, ink);
    }
  }
}

inline void drawSun(Canvas& canvas, const SkySpot& sun, int32_t frame) {
  const int32_t lowness = clamp((sun.y - 48) * 10, 0, kFullShare);
  if (sun.y + kOrbRadius <= kHorizonRow) drawSunRays(canvas, sun, frame, blendedInk(0xffe870, 0xffd890, lowness));
  paintDisc(canvas, sun.x, sun.y, kOrbRadius, blendedInk(0xffd040, 0xff8848, lowness));
  paintDisc(canvas, sun.x, sun.y, kOrbRadius - 2, blendedInk(0xfff080, 0xffc060, lowness));
  paintDisc(canvas, sun.x - 3, sun.y - 3, 2, blendedInk(0xfffcd0, 0xffe098, lowness));
}

inline void drawMoon(Canvas& canvas, const SkySpot& moon) {
  const Oval disc = {moon.x, moon.y, /*radiusX=*/kOrbRadius, /*radiusY=*/kOrbRadius};
  const Oval bite = {/*x=*/moon.x + 5, /*y=*/moon.y - 3, /*radiusX=*/kOrbRadius - 2, /*radiusY=*/kOrbRadius - 2};
  for (int32_t y = disc.y - kOrbRadius; y <= disc.y + kOrbRadius; ++y) {
    const int32_t reach = ovalReach(disc, y - disc.y);
    const int32_t left = disc.x - reach;
    int32_t right = disc.x + reach + 1;
    if (absOf(y - bite.y) <= bite.radiusY) right = minOf(right, bite.x - ovalReach(bite, y - bite.y));
    paintRun(canvas, left, y, right - left, asInk(0xfff4c0));
    if (right > left) plot(canvas, left, y, asInk(0xe0d098));
  }
}

}  // namespace twinpet
