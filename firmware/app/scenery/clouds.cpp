#include "app/scenery/layers.h"
#include "generated/maths/fixed.h"
#include "generated/pet/random.h"

namespace twinpet::app::scenery {
namespace {

// About the middle of the cloud's flat base.
constexpr Array<Oval, 4> kCloudPuffs = {{{-15, -4, 7, 4}, {-5, -9, 8, 8}, {6, -7, 7, 6}, {15, -3, 7, 4}}};

Colour fairCloudColour(const Light& light) {
  return blend(tinted(light.tint, blend(0xffffff, 0xe0e0d0, light.darkness)), 0xffffff, 24);
}

void drawPuffyCloud(Canvas& canvas, const Light& light, Spot base, int32_t quarters, Colour colour) {
  const Ink top = inkOf(colour);
  const Ink underside = inkOf(blend(tinted(0xc0cce4, colour), light.horizon, 40));
  for (const Oval& puff : kCloudPuffs) {
    const Oval oval = {base.x + puff.x * quarters / 4, base.y + puff.y * quarters / 4, puff.radiusX * quarters / 4,
                       puff.radiusY * quarters / 4};
    paintOvalRows(canvas, oval, 0, base.y - 1, top);
  }
  const int32_t reach = 21 * quarters / 4;
  paintRun(canvas, base.x - reach, base.y - 2, 2 * reach + 1, top);
  paintRun(canvas, base.x - reach, base.y - 1, 2 * reach + 1, underside);
  paintRun(canvas, base.x - reach + 2, base.y, 2 * reach - 3, underside);
}

void drawDriftingClouds(Canvas& canvas, const Scenery& scenery, const Light& light, Colour colour) {
  constexpr int32_t kSpacing = 76;
  for (int32_t cloud = 0; cloud < 4; ++cloud) {
    const int32_t x = (scenery.frame / 8 + cloud * kSpacing + 56) % (4 * kSpacing) - 32;
    const bool isHigh = cloud % 2 == 0;
    drawPuffyCloud(canvas, light, {x, isHigh ? 35 : 63}, isHigh ? 4 : 3, colour);
  }
}

// Fills the sky from `top` down to `edge`, and hangs a row of billows from that.
void drawCloudBank(Canvas& canvas, int32_t top, int32_t edge, int32_t drift, Colour colour, Colour rim) {
  constexpr int32_t kBillowWidth = 28;
  const Ink ink = inkOf(colour);
  for (int32_t y = top; y < edge; ++y) paintRun(canvas, 0, y, kScreenWidth, ink);
  for (int32_t slot = 0; slot <= kScreenWidth / kBillowWidth + 2; ++slot) {
    const int32_t luck = scramble(slot - drift / kBillowWidth + edge * 1000);
    const Oval billow = {(slot - 1) * kBillowWidth + drift % kBillowWidth + luck % 7, edge - 1, 15 + (luck >> 4) % 5,
                         6 + (luck >> 8) % 5};
    for (int32_t dy = 1; dy <= billow.radiusY; ++dy) {
      const int32_t reach = reachOf(billow, dy);
      paintRun(canvas, billow.x - reach, billow.y + dy, 2 * reach + 1, ink);
      paintRun(canvas, billow.x - reach + 1, billow.y + dy + 1, 2 * reach - 1, inkOf(rim));
    }
  }
}

// Banks are drawn lowest first, so each overlaps the one beyond.
void drawCloudCover(Canvas& canvas, const Scenery& scenery, const Light& light, int32_t banks, Colour heaviest) {
  // At night the clouds are paler than the sky, or they would be lost in it.
  const Colour nearest = blend(tinted(heaviest, light.cloudTint), 0x8088a8, light.darkness / 3);
  const int32_t drift = isPouring(scenery.weather) ? scenery.frame * 3 : scenery.frame;
  for (int32_t bank = banks - 1; bank >= 0; --bank) {
    const Colour colour = blend(nearest, blend(light.horizon, light.zenith, light.darkness), bank * 64);
    const int32_t edge = 19 + bank * 13;
    drawCloudBank(canvas, bank == 0 ? 0 : edge - 13, edge, drift / (8 + bank * 6), colour,
                  blend(colour, light.tint, 64 + light.darkness / 4));
  }
}

}  // namespace

void drawClouds(Canvas& canvas, const Scenery& scenery, const Light& light) {
  switch (scenery.weather) {
    case Weather::kPartlyCloudy:
      drawDriftingClouds(canvas, scenery, light, fairCloudColour(light));
      break;
    case Weather::kOvercast:
      drawCloudCover(canvas, scenery, light, 3, 0x8890a0);
      drawDriftingClouds(canvas, scenery, light,
                         blend(tinted(0xc4c8d4, light.cloudTint), 0x8890b0, light.darkness * 3 / 4));
      break;
    case Weather::kDrizzle:
      drawCloudCover(canvas, scenery, light, 1, 0x687c94);
      break;
    case Weather::kRain:
      drawCloudCover(canvas, scenery, light, 2, 0x505c78);
      break;
    case Weather::kSnow:
      drawCloudCover(canvas, scenery, light, 1, 0xb0bcd8);
      break;
    case Weather::kThunder:
      drawCloudCover(canvas, scenery, light, 2, 0x383050);
      break;
    case Weather::kUnknown:
    case Weather::kClear:
    case Weather::kFog:
      break;
  }
}

void drawCloudByOrb(Canvas& canvas, const Scenery& scenery, const Light& light) {
  if (scenery.weather != Weather::kPartlyCloudy) return;
  const Spot orb = orbAt(scenery.minuteOfDay);
  const Spot base = {orb.x + 12 + swell(scenery.frame, 240, 2), minOf(orb.y + 14, kHorizonRow - 8)};
  drawPuffyCloud(canvas, light, base, 3, fairCloudColour(light));
}

}  // namespace twinpet::app::scenery
