// Generated from shared/scenery/clouds.ts by `npm run gen`. Do not edit.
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

// About the middle of the cloud's flat base.
inline constexpr Array<Oval, 4> kCloudPuffs = {{
    {/*x=*/-15, /*y=*/-4, /*radiusX=*/7, /*radiusY=*/4},
    {/*x=*/-5, /*y=*/-9, /*radiusX=*/8, /*radiusY=*/8},
    {/*x=*/6, /*y=*/-7, /*radiusX=*/7, /*radiusY=*/6},
    {/*x=*/15, /*y=*/-3, /*radiusX=*/7, /*radiusY=*/4}
}};
inline constexpr int32_t kCloudSpacing = 76;
inline constexpr int32_t kBillowWidth = 28;

inline int32_t puffyCloudColour(const Sky& sky) {
  if (sky.isFair()) return blended(tinted(sky.tint, blended(0xffffff, 0xe0e0d0, sky.darkness)), 0xffffff, 24);
  return blended(tinted(0xc4c8d4, sky.cloudTint), 0x8890b0, sky.darkness * 3 / 4);
}

// Its size is in quarters of the largest.
inline void drawPuffyCloud(Canvas& canvas, const Sky& sky, int32_t x, int32_t y, int32_t size) {
  const int32_t colour = puffyCloudColour(sky);
  const int32_t top = asInk(colour);
  const int32_t underside = blendedInk(tinted(0xc0cce4, colour), sky.horizon, 40);
  for (const Oval& puff : kCloudPuffs) {
    const Oval oval = {
        /*x=*/x + puff.x * size / 4,
        /*y=*/y + puff.y * size / 4,
        /*radiusX=*/puff.radiusX * size / 4,
        /*radiusY=*/puff.radiusY * size / 4
    };
    paintOval(canvas, oval, top, y - 1);
  }
  const int32_t reach = 21 * size / 4;
  paintRun(canvas, x - reach, y - 2, 2 * reach + 1, top);
  paintRun(canvas, x - reach, y - 1, 2 * reach + 1, underside);
  paintRun(canvas, x - reach + 2, y, 2 * reach - 3, underside);
}

inline void drawDriftingClouds(Canvas& canvas, const Sky& sky, int32_t frame) {
  for (int32_t cloud = 0; cloud < 4; ++cloud) {
    const int32_t x = (frame / 8 + cloud * kCloudSpacing + 56) % (4 * kCloudSpacing) - 32;
    const bool isHigh = cloud % 2 == 0;
    drawPuffyCloud(canvas, sky, x, isHigh ? 35 : 63, isHigh ? 4 : 3);
  }
}

// A row of them hangs from the edge of a bank of cloud.
inline void drawBillows(Canvas& canvas, int32_t edge, int32_t drift, int32_t ink, int32_t rim) {
  for (int32_t slot = 0; slot <= kScreenWidth / kBillowWidth + 2; ++slot) {
    const int32_t luck = scramble(slot - drift / kBillowWidth + edge * 1000);
    const int32_t x = (slot - 1) * kBillowWidth + drift % kBillowWidth + luck % 7;
    const Oval billow = {x, /*y=*/edge - 1, /*radiusX=*/15 + (luck >> 4) % 5, /*radiusY=*/6 + (luck >> 8) % 5};
    for (int32_t dy = 1; dy <= billow.radiusY; ++dy) {
      const int32_t reach = ovalReach(billow, dy);
      paintRun(canvas, x - reach, billow.y + dy, 2 * reach + 1, ink);
      paintRun(canvas, x - reach + 1, billow.y + dy + 1, 2 * reach - 1, rim);
    }
  }
}

// Banks are drawn lowest first, so each overlaps the one beyond.
inline void drawCloudBanks(Canvas& canvas, const Sky& sky, int32_t frame, int32_t banks, int32_t heaviest) {
  // At night the clouds are paler than the sky, or they would be lost in it.
  const int32_t nearest = blended(tinted(heaviest, sky.cloudTint), 0x8088a8, sky.darkness / 3);
  const int32_t drift = sky.isPouring() ? frame * 3 : frame;
  for (int32_t bank = banks - 1; bank >= 0; --bank) {
    const int32_t colour = blended(nearest, blended(sky.horizon, sky.zenith, sky.darkness), bank * 64);
    const int32_t rim = blendedInk(colour, sky.tint, 64 + sky.darkness / 4);
    const int32_t edge = 19 + bank * 13;
    const int32_t top = bank == 0 ? 0 : edge - 13;
    fillBox(canvas, 0, top, kScreenWidth, edge - top, asInk(colour));
    drawBillows(canvas, edge, drift / (8 + bank * 6), asInk(colour), rim);
  }
}

inline void drawClouds(Canvas& canvas, const Sky& sky, int32_t frame) {
  if (sky.weather == Weather::kOvercast) drawCloudBanks(canvas, sky, frame, 3, 0x8890a0);
  if (sky.weather == Weather::kDrizzle) drawCloudBanks(canvas, sky, frame, 1, 0x687c94);
  if (sky.weather == Weather::kRain) drawCloudBanks(canvas, sky, frame, 2, 0x505c78);
  if (sky.weather == Weather::kSnow) drawCloudBanks(canvas, sky, frame, 1, 0xb0bcd8);
  if (sky.weather == Weather::kThunder) drawCloudBanks(canvas, sky, frame, 2, 0x383050);
  if (sky.weather == Weather::kPartlyCloudy || sky.weather == Weather::kOvercast)
    drawDriftingClouds(canvas, sky, frame);
}

// One cloud half covers the sun or the moon, as on a forecast.
inline void drawCloudByOrb(Canvas& canvas, const Sky& sky, int32_t frame) {
  const SkySpot orb = orbIn(sky);
  drawPuffyCloud(canvas, sky, orb.x + 12 + swell(frame, 240, 2), minOf(orb.y + 14, kHorizonRow - 8), 3);
}

}  // namespace twinpet
