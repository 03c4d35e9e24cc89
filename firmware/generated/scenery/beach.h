// Generated from shared/scenery/beach.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/pet/random.h"
#include "generated/scenery/colours.h"
#include "generated/scenery/sea.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kDrySandRow = 99;
inline constexpr int32_t kSurfStep = 4;

inline constexpr Array<std::string_view, 9> kStarfishArt = {{
    "....0......",
    "....00.....",
    "...000..00.",
    "0000200001.",
    ".10222001..",
    "..002001...",
    "..000000...",
    ".001.1100..",
    ".11....11.."
}};

inline constexpr Array<std::string_view, 7> kSeashellArt = {{
    "..00000..",
    ".0010100.",
    "010101010",
    "010101010",
    ".0010100.",
    "..10001..",
    "..11111.."
}};

inline constexpr Array<std::string_view, 24> kSnowmanArt = {{
    "........22222........",
    "........22222........",
    "........33333........",
    "......222222222......",
    ".......1000001.......",
    "......100000001......",
    "......100200201......",
    "......100004444......",
    "......110000001......",
    ".5.....1100001.....5.",
    "55....333333333....55",
    "..5...133333331...5..",
    "...5.11330000001.5...",
    "....5103300000015....",
    "....1103302000001....",
    "...110000000000001...",
    "...110000002000001...",
    "...110000000000001...",
    "...111000002000001...",
    "...111000000000001...",
    "....1110000000001....",
    "....1111100000011....",
    "...111111111111111...",
    ".....11111111111....."
}};

inline constexpr Array<Oval, 4> kPuddles = {{
    {/*x=*/30, /*y=*/111, /*radiusX=*/19, /*radiusY=*/3},
    {/*x=*/62, /*y=*/127, /*radiusX=*/15, /*radiusY=*/3},
    {/*x=*/186, /*y=*/124, /*radiusX=*/20, /*radiusY=*/4},
    {/*x=*/140, /*y=*/107, /*radiusX=*/14, /*radiusY=*/2}
}};

struct SandColours {
  int32_t far;
  int32_t near;
  int32_t shade;
};

inline SandColours sandUnder(const Sky& sky) {
  if (sky.weather == Weather::kSnow) return {0xe0e8fc, 0xf0f4ff, 0xc0d0ec};
  if (sky.isPouring()) return {0xe4c898, 0xecd4a4, 0xc8a87c};
  return {0xf8dca0, 0xffecbc, 0xe4c088};
}

inline void drawSurf(Canvas& canvas, const Sky& sky, int32_t frame, int32_t wet) {
  const int32_t water = asInk(sky.water(kShallowsColour));
  const int32_t foam = blendedInk(sky.near(0xffffff), 0xffffff, 48);
  const int32_t tide = swell(frame, 72, 24);
  for (int32_t x = 0; x < kScreenWidth; x += kSurfStep) {
    const int32_t curve = swell(x + frame / 3, 68, 14) + swell(x + 30, 164, 10);
    const int32_t edge = kShoreRow + (44 + tide + curve) / 16;
    const int32_t wetEnd = kDrySandRow + curve / 16 - 1;
    fillBox(canvas, x, kShoreRow, kSurfStep, edge - kShoreRow, water);
    fillBox(canvas, x, edge + 2, kSurfStep, wetEnd - edge - 2, wet);
    fillBox(canvas, x, edge, kSurfStep, 2, foam);
    if (scramble(x) % 3 == 0) paintRun(canvas, x, edge - 2, kSurfStep - 1, foam);
  }
}

inline void drawSandGrains(Canvas& canvas, int32_t ink) {
  for (int32_t grain = 0; grain < 30; ++grain) {
    const int32_t luck = scramble(grain + 300);
    const int32_t y = kDrySandRow + 3 + (luck >> 4) % (kScreenHeight - kDrySandRow - 4);
    paintRun(canvas, grain * 8 + luck % 8, y, 1 + (luck >> 12) % 3, ink);
  }
}

inline void drawPuddles(Canvas& canvas, const Sky& sky, int32_t frame, int32_t bank) {
  const int32_t water = sky.nearInk(0x98bce0);
  const int32_t ripple = sky.nearInk(0xf0f8ff);
  for (const Oval& puddle : kPuddles) {
    paintOval(canvas, Oval{puddle.x, /*y=*/puddle.y - 1, /*radiusX=*/puddle.radiusX + 1, puddle.radiusY}, bank);
    paintOval(canvas, puddle, water);
    const int32_t time = frame + puddle.radiusX;
    const int32_t x = puddle.x + scramble(time / 6 + puddle.x) % 13 - 6;
    const int32_t reach = 2 + time % 6;
    for (const int32_t side : Array<int32_t, 2>{{-1, 1}}) {
      paintRun(canvas, x - reach + 1, puddle.y + side, 2 * reach - 1, ripple);
      plot(canvas, x + side * reach, puddle.y, ripple);
    }
  }
}

inline void drawSnowman(Canvas& canvas, const Sky& sky) {
  const Array<int32_t, 6> inks = {{
      blendedInk(sky.tint, 0xffffff, 110),
      sky.nearInk(0xa8b8dc),
      sky.nearInk(0x384058),
      sky.nearInk(0x40a878),
      sky.nearInk(0xff9030),
      sky.nearInk(0x886040)
  }};
  paintArt(canvas, 14, 98, kSnowmanArt, inks);
}

inline void drawSeashells(Canvas& canvas, const Sky& sky) {
  paintArt(
      canvas,
      16,
      119,
      kStarfishArt,
      Array<int32_t, 3>{{sky.nearInk(0xf89860), sky.nearInk(0xd07048), sky.nearInk(0xffc890)}});
  paintArt(canvas, 213, 124, kSeashellArt, Array<int32_t, 2>{{sky.nearInk(0xfff8f4), sky.nearInk(0xe8a0a8)}});
}

// With the surf, and whatever lies on the sand.
inline void drawBeach(Canvas& canvas, const Sky& sky, int32_t frame) {
  const SandColours sand = sandUnder(sky);
  const int32_t shade = sky.nearInk(sand.shade);
  paintBands(canvas, kShoreRow, kScreenHeight, 3, sky.near(sand.far), sky.near(sand.near));
  drawSurf(canvas, sky, frame, shade);
  drawSandGrains(canvas, shade);
  if (sky.isPouring()) drawPuddles(canvas, sky, frame, shade);
  if (sky.weather == Weather::kSnow) {
    drawSnowman(canvas, sky);
  } else {
    drawSeashells(canvas, sky);
  }
}

}  // namespace twinpet
