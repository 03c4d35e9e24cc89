#include "app/scenery/layers.h"
#include "generated/pet/random.h"

namespace twinpet::app::scenery {
namespace {

// The two sides take turns and overlap, so there is always a bolt, and nothing flashes fast.
constexpr int32_t kStrikeEveryFrames = 48;
constexpr int32_t kStrikeFrames = 36;
constexpr int32_t kBoltTopRow = 29;

// Three strokes that slant down to the left, each stepping back to the right of the last.
void drawBoltStrokes(Canvas& canvas, int32_t x, int32_t luck, int32_t spread, Ink ink) {
  int32_t y = kBoltTopRow;
  for (int32_t stroke = 0; stroke < 3; ++stroke) {
    const bool isLast = stroke == 2;
    const int32_t rows = isLast ? kHorizonRow + 2 - y : 11 + (luck >> (4 * stroke)) % 5;
    for (int32_t row = 0; row < rows; ++row, ++y) {
      const int32_t width = isLast ? 4 - 4 * row / rows : 5 - stroke;
      const int32_t step = !isLast && row >= rows - 2 ? 6 : 0;
      paintRun(canvas, x - row / 2 - spread, y, width + step + 2 * spread, ink);
    }
    x += 6 - rows / 2;
  }
}

void drawStrike(Canvas& canvas, const Light& light, int32_t leastX, int32_t time) {
  const int32_t age = time % kStrikeEveryFrames;
  if (age >= kStrikeFrames) return;
  const int32_t luck = scramble(time / kStrikeEveryFrames + leastX);
  const int32_t x = leastX + (luck >> 16) % 16;
  const int32_t heat = minOf(kWhole, (kStrikeFrames - age) * 40);
  const Colour cloud = blend(light.zenith, 0xb0a0d0, heat * 5 / 8);
  drawBoltStrokes(canvas, x, luck, 1, inkOf(blend(light.horizon, 0xf0a830, heat * 3 / 4)));
  drawBoltStrokes(canvas, x, luck, 0, inkOf(age < 3 ? 0xffffff : blend(light.horizon, 0xfff078, heat)));
  for (int32_t lift = 0; lift <= 2; lift += 2) {
    const Ink ink = inkOf(lift == 0 ? blend(cloud, 0xfff0b0, heat / 2) : cloud);
    paintOval(canvas, {x - 9, kBoltTopRow - 2 - lift, 9, 4}, ink);
    paintOval(canvas, {x + 14, kBoltTopRow - 2 - lift, 9, 4}, ink);
    paintOval(canvas, {x + 2, kBoltTopRow - 3 - lift, 10, 7}, ink);
  }
}

}  // namespace

void drawLightning(Canvas& canvas, const Scenery& scenery, const Light& light) {
  if (scenery.weather != Weather::kThunder) return;
  drawStrike(canvas, light, 30, scenery.frame);
  drawStrike(canvas, light, 170, scenery.frame + kStrikeEveryFrames / 2);
}

}  // namespace twinpet::app::scenery
