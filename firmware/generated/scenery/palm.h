// Generated from shared/scenery/palm.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/maths/fixed.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr SkySpot kPalmCrown = {223, 39};
inline constexpr int32_t kPalmLean = 10;
inline constexpr int32_t kPalmHeight = 70;

struct Frond {
  // From the crown to the tip, and how far the middle bows above the straight line.
  int32_t across;
  int32_t down;
  int32_t bow;
  bool isBehind;
};

inline constexpr Array<Frond, 7> kFronds = {{
    {/*across=*/-14, /*down=*/17, /*bow=*/6, /*isBehind=*/true},
    {/*across=*/14, /*down=*/18, /*bow=*/6, /*isBehind=*/true},
    {/*across=*/-17, /*down=*/-14, /*bow=*/5, /*isBehind=*/true},
    {/*across=*/22, /*down=*/-8, /*bow=*/7, /*isBehind=*/true},
    {/*across=*/9, /*down=*/-18, /*bow=*/4, /*isBehind=*/false},
    {/*across=*/-27, /*down=*/3, /*bow=*/10, /*isBehind=*/false},
    {/*across=*/24, /*down=*/8, /*bow=*/9, /*isBehind=*/false}
}};

inline void drawPalmTrunk(Canvas& canvas, const Sky& sky) {
  const int32_t bark = sky.nearInk(0xc09060);
  const int32_t shade = sky.nearInk(0x906440);
  for (int32_t row = 0; row <= kPalmHeight; ++row) {
    const int32_t lean = kPalmLean * row * (2 * kPalmHeight - row) / (kPalmHeight * kPalmHeight);
    const int32_t width = 4 + row * 4 / (kPalmHeight + 1);
    const int32_t left = kPalmCrown.x + lean - width / 2;
    paintRun(canvas, left, kPalmCrown.y + row, width, shade);
    if (row % 6 != 5) paintRun(canvas, left, kPalmCrown.y + row, width - 2, bark);
  }
  const Oval mound = {
      /*x=*/kPalmCrown.x + kPalmLean,
      /*y=*/kPalmCrown.y + kPalmHeight + 2,
      /*radiusX=*/9,
      /*radiusY=*/3
  };
  paintOval(canvas, mound, sky.nearInk(sky.weather == Weather::kSnow ? 0xd0dcf4 : 0xe4c088), mound.y);
}

// A bowed rib with leaflets that hang from it, a column at a time.
inline void drawFrond(Canvas& canvas, const Frond& frond, int32_t sway, int32_t rib, int32_t leaf) {
  const int32_t length = absOf(frond.across);
  int32_t before = kPalmCrown.y;
  for (int32_t step = 1; step <= length; ++step) {
    const int32_t x = kPalmCrown.x + (frond.across < 0 ? -step : step);
    const int32_t belly = 4 * kPixel * step * (length - step) / (length * length);
    const int32_t y = kPalmCrown.y +
        (((frond.down + sway) * step * kPixel / length - frond.bow * belly) >> kPixelBits);
    const int32_t top = minOf(y, before);
    const int32_t ribRows = maxOf(absOf(y - before), 2);
    paintColumn(canvas, x, top, ribRows, rib);
    paintColumn(canvas, x, top + ribRows, 1 + belly * (step % 3 == 0 ? 2 : 5) / kPixel, leaf);
    before = y;
  }
}

inline void drawPalm(Canvas& canvas, const Sky& sky, int32_t frame) {
  drawPalmTrunk(canvas, sky);
  const Array<int32_t, 3> greens = {{sky.nearInk(0x80d060), sky.nearInk(0x40a050), sky.nearInk(0x287848)}};
  for (const Frond& frond : kFronds) {
    const int32_t time = frame + absOf(frond.across);
    const int32_t sway = sky.isPouring() ? swell(time, 18, 2) : swell(time, 60, 1);
    const int32_t tone = frond.isBehind ? 1 : 0;
    drawFrond(
        canvas, frond, sway, sky.weather == Weather::kSnow ? sky.nearInk(0xffffff) : greens[tone], greens[tone + 1]);
  }
  const int32_t coconut = sky.nearInk(0x704828);
  paintDisc(canvas, kPalmCrown.x - 2, kPalmCrown.y + 4, 2, coconut);
  paintDisc(canvas, kPalmCrown.x + 3, kPalmCrown.y + 5, 2, coconut);
}

}  // namespace twinpet
