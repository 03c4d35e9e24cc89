#include "app/scenery/layers.h"
#include "generated/pet/random.h"

namespace twinpet::app::scenery {
namespace {

constexpr int32_t kFallTopRow = 14;

// Each of `count` drops has a lane of its own, so none bunch, and takes a new place in it on each fall.
Spot dropAt(int32_t drop, int32_t count, int32_t fallen, int32_t width) {
  constexpr int32_t kFallRows = kScreenHeight + 10 - kFallTopRow;
  // This share of the fall, 0.618, keeps neighbours furthest apart.
  constexpr int32_t kGoldenStep = kFallRows * 618 / 1000;
  const int32_t distance = fallen + drop * kGoldenStep + scramble(drop) % 16;
  const int32_t luck = scramble(distance / kFallRows * count + drop);
  return {drop * width / count + luck % 9 - 4, kFallTopRow + distance % kFallRows};
}

void drawDrizzle(Canvas& canvas, const Scenery& scenery, const Light& light) {
  constexpr int32_t kDrops = 100;
  const Ink glint = inkOf(blend(0xc8e8ff, 0x98b8e8, light.darkness));
  const Ink water = inkOf(blend(0x5890c8, 0x7098d0, light.darkness));
  for (int32_t drop = 0; drop < kDrops; ++drop) {
    const Spot at = dropAt(drop, kDrops, scenery.frame * 4, kScreenWidth);
    plot(canvas, at.x, at.y - 2, glint);
    plot(canvas, at.x, at.y - 1, glint);
    fillBox(canvas, at.x, at.y, 1, 2, water);
  }
}

void drawRain(Canvas& canvas, const Scenery& scenery, const Light& light, int32_t drops) {
  constexpr int32_t kRowsPerColumn = 3;
  const Ink head = inkOf(blend(0xe0f0ff, 0xb0c8f0, light.darkness));
  const Ink tail = inkOf(blend(0xa8c8f0, 0x7c98d0, light.darkness));
  for (int32_t drop = 0; drop < drops; ++drop) {
    const Spot at = dropAt(drop, drops, scenery.frame * 10, kScreenWidth + kScreenHeight / kRowsPerColumn);
    const int32_t x = at.x - at.y / kRowsPerColumn;
    const int32_t length = drop % 3 == 0 ? 9 : 12;
    for (int32_t up = 0; up < length; ++up) plot(canvas, x + up / kRowsPerColumn, at.y - up, up < 6 ? head : tail);
  }
  for (int32_t splash = 0; splash < 12; ++splash) {
    const int32_t time = scenery.frame + splash;
    const int32_t luck = scramble(time / 3 * 12 + splash);
    const int32_t x = splash * 20 + luck % 20;
    const int32_t y = 103 + (luck >> 8) % 30;
    const int32_t reach = 1 + time % 3;
    plot(canvas, x - reach, y - reach, head);
    plot(canvas, x + reach, y - reach, head);
    paintRun(canvas, x - 1, y, 3, head);
  }
}

void drawSnowfall(Canvas& canvas, const Scenery& scenery, const Light& light) {
  constexpr int32_t kFlakes = 78;
  const Ink ink = inkOf(blend(0xffffff, 0xe0e8ff, light.darkness));
  for (int32_t flake = 0; flake < kFlakes; ++flake) {
    const int32_t size = flake % 3;
    const Spot at = dropAt(flake / 3, kFlakes / 3, scenery.frame * (2 + size) / 3 + size * 1000, kScreenWidth);
    const int32_t x = at.x + size * 4 + swell(scenery.frame + flake * 7, 44, 3);
    if (size == 0) {
      fillBox(canvas, x, at.y, 2, 2, ink);
      continue;
    }
    const int32_t arm = flake % 6 == 2 ? 2 : 1;
    fillBox(canvas, x - arm, at.y, 2 * arm + 1, 1, ink);
    fillBox(canvas, x, at.y - arm, 1, 2 * arm + 1, ink);
  }
}

}  // namespace

void drawFalling(Canvas& canvas, const Scenery& scenery, const Light& light) {
  if (scenery.weather == Weather::kDrizzle) drawDrizzle(canvas, scenery, light);
  if (scenery.weather == Weather::kRain) drawRain(canvas, scenery, light, 76);
  if (scenery.weather == Weather::kThunder) drawRain(canvas, scenery, light, 48);
  if (scenery.weather == Weather::kSnow) drawSnowfall(canvas, scenery, light);
}

}  // namespace twinpet::app::scenery
