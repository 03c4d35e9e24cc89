#include "app/scenery/layers.h"

namespace twinpet::app::scenery {
namespace {

constexpr Spot kPalmCrown = {223, 39};
constexpr Spot kPalmFoot = {233, 109};

struct Frond {
  // From the crown to the tip, and how far the middle bows above the straight line.
  int32_t across;
  int32_t down;
  int32_t bow;
  bool isBehind;
};

constexpr Array<Frond, 7> kFronds = {{
    {-14, 17, 6, true},
    {14, 18, 6, true},
    {-17, -14, 5, true},
    {22, -8, 7, true},
    {9, -18, 4, false},
    {-27, 3, 10, false},
    {24, 8, 9, false},
}};

void drawPalmTrunk(Canvas& canvas, const Light& light) {
  constexpr int32_t kTrunkRows = kPalmFoot.y - kPalmCrown.y;
  const Ink bark = nearInk(light, 0xc09060);
  const Ink shade = nearInk(light, 0x906440);
  for (int32_t row = 0; row <= kTrunkRows; ++row) {
    const int32_t lean = (kPalmFoot.x - kPalmCrown.x) * row * (2 * kTrunkRows - row) / (kTrunkRows * kTrunkRows);
    const int32_t width = 4 + row * 4 / (kTrunkRows + 1);
    const int32_t left = kPalmCrown.x + lean - width / 2;
    paintRun(canvas, left, kPalmCrown.y + row, width, shade);
    if (row % 6 != 5) paintRun(canvas, left, kPalmCrown.y + row, width - 2, bark);
  }
}

// A bowed rib with leaflets that hang from it, a column at a time.
void drawFrond(Canvas& canvas, const Frond& frond, int32_t sway, Ink rib, Ink leaf) {
  const int32_t length = absOf(frond.across);
  int32_t before = kPalmCrown.y;
  for (int32_t step = 1; step <= length; ++step) {
    const int32_t x = kPalmCrown.x + (frond.across < 0 ? -step : step);
    const int32_t belly = 4 * kWhole * step * (length - step) / (length * length);
    const int32_t y = kPalmCrown.y + (((frond.down + sway) * step * kWhole / length - frond.bow * belly) >> 8);
    const int32_t top = minOf(y, before);
    const int32_t ribRows = maxOf(absOf(y - before), 2);
    fillBox(canvas, x, top + ribRows, 1, 1 + belly * (step % 3 == 0 ? 2 : 5) / kWhole, leaf);
    fillBox(canvas, x, top, 1, ribRows, rib);
    before = y;
  }
}

}  // namespace

void drawPalm(Canvas& canvas, const Scenery& scenery, const Light& light) {
  const bool isSnowy = scenery.weather == Weather::kSnow;
  drawPalmTrunk(canvas, light);
  paintOvalRows(canvas, {kPalmFoot.x, kPalmFoot.y + 2, 9, 3}, 0, kPalmFoot.y + 2,
                nearInk(light, isSnowy ? 0xd0dcf4 : 0xe4c088));

  const Array<Ink, 3> greens = {{nearInk(light, 0x80d060), nearInk(light, 0x40a050), nearInk(light, 0x287848)}};
  const Ink snow = nearInk(light, 0xffffff);
  for (const Frond& frond : kFronds) {
    const int32_t time = scenery.frame + absOf(frond.across);
    const int32_t sway = isPouring(scenery.weather) ? swell(time, 18, 2) : swell(time, 60, 1);
    const int32_t tone = frond.isBehind ? 1 : 0;
    drawFrond(canvas, frond, sway, isSnowy ? snow : greens[tone], greens[tone + 1]);
  }

  const Ink coconut = nearInk(light, 0x704828);
  paintOval(canvas, {kPalmCrown.x - 2, kPalmCrown.y + 4, 2, 2}, coconut);
  paintOval(canvas, {kPalmCrown.x + 3, kPalmCrown.y + 5, 2, 2}, coconut);
}

}  // namespace twinpet::app::scenery
