#include "app/scenery/layers.h"
#include "generated/pet/random.h"

namespace twinpet::app::scenery {
namespace {

// clang-format off
constexpr Array<std::string_view, 20> kLighthouseArt = {{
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
    ".0005111.",
}};
// clang-format on

constexpr Spot kLighthouseLamp = {196, kHorizonRow - 21};

void drawSeaGlints(Canvas& canvas, const Scenery& scenery, const Light& light) {
  constexpr int32_t kGlintFrames = 32;
  const Ink ink = inkOf(blend(litWater(light, kShallowsColour), light.tint, 110));
  for (int32_t glint = 0; glint < 24; ++glint) {
    const int32_t time = scenery.frame + glint * 13;
    const int32_t age = time % kGlintFrames;
    const int32_t luck = scramble(time / kGlintFrames * 24 + glint);
    const int32_t depth = 2 + luck % (kShoreRow - kHorizonRow - 4);
    const int32_t width = minOf(age, kGlintFrames - age) * (depth + 8) / 40;
    paintRun(canvas, glint * 10 + (luck >> 8) % 10 + age / 8 - width / 2, kHorizonRow + depth, width, ink);
  }
}

void drawOrbReflection(Canvas& canvas, const Scenery& scenery, const Light& light) {
  const Spot orb = orbAt(scenery.minuteOfDay);
  const Ink ink = inkOf(blend(0xfff4c0, light.horizon, light.darkness / 3));
  for (int32_t depth = 1; depth < kShoreRow - kHorizonRow - 1; depth += 3) {
    const int32_t luck = scramble((scenery.frame + depth) / 6 * 32 + depth);
    const int32_t reach = orb.y / 14 + luck % 3 - depth / 7;
    paintRun(canvas, orb.x - reach + (luck >> 4) % 5 - 2, kHorizonRow + depth, 2 * reach + 1, ink);
  }
}

// The beam turns, so from the beach it grows on one side, shrinks, and grows on the other.
void drawLighthouseBeam(Canvas& canvas, const Scenery& scenery) {
  const int32_t length = swell(scenery.frame + 70, 96, 34);
  const Ink ink = inkOf(0xffe880);
  for (int32_t dy = -3; dy <= 4; ++dy) {
    const int32_t start = 2 + 7 * maxOf(-dy, dy - 1);
    const int32_t left = length < 0 ? kLighthouseLamp.x + length + 1 : kLighthouseLamp.x + start;
    const int32_t width = absOf(length) - start;
    veilRun(canvas, left, kLighthouseLamp.y + dy, width, ink);
    if (start == 2) veilRun(canvas, left, kLighthouseLamp.y + dy, width, ink);
  }
}

}  // namespace

void drawSea(Canvas& canvas, const Scenery& scenery, const Light& light) {
  paintBands(canvas, kHorizonRow, kShoreRow, 4, litWater(light, 0x1898d0), litWater(light, kShallowsColour));
  drawSeaGlints(canvas, scenery, light);
  if (isSunOut(scenery.weather)) drawOrbReflection(canvas, scenery, light);
}

void drawLighthouse(Canvas& canvas, const Scenery& scenery, const Light& light) {
  const int32_t x = kLighthouseLamp.x;
  const bool isLit = light.darkness > kWhole / 2 || scenery.weather == Weather::kFog;
  const bool isSnowy = scenery.weather == Weather::kSnow;
  paintOvalRows(canvas, {x + 17, kHorizonRow, 13, 4}, 0, kHorizonRow + 1, farInk(light, isSnowy ? 0xd8e0f0 : 0x489070));
  paintOvalRows(canvas, {x, kHorizonRow + 1, 16, 6}, 0, kHorizonRow + 2, farInk(light, 0x787880));
  paintOvalRows(canvas, {x, kHorizonRow, 14, 6}, 0, kHorizonRow - 1, farInk(light, isSnowy ? 0xffffff : 0x60b070));
  const Array<Ink, 6> inks = {{farInk(light, 0xffffff), farInk(light, 0xc8d0e0), farInk(light, 0xe86860),
                               farInk(light, 0xb84850), isLit ? inkOf(0xfff090) : farInk(light, 0xf8e8a0),
                               farInk(light, 0x485068)}};
  paintArt(canvas, {x - 4, kLighthouseLamp.y - 3}, kLighthouseArt, inks);
  if (isLit) drawLighthouseBeam(canvas, scenery);
}

}  // namespace twinpet::app::scenery
