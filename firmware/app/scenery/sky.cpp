#include <initializer_list>

#include "app/scenery/layers.h"
#include "generated/maths/fixed.h"
#include "generated/pet/random.h"

namespace twinpet::app::scenery {
namespace {

constexpr int32_t kOrbRadius = 8;
constexpr int32_t kOrbHighestRow = 32;

constexpr Array<Array<std::string_view, 3>, 2> kGullArts = {{
    {{".00...00.", "0..0.0..0", "....0...."}},
    {{"00.....00", "..00.00..", "....0...."}},
}};

bool isSunUp(int32_t minute) { return minute >= kSunriseMinute && minute < kSunsetMinute; }

void drawStars(Canvas& canvas, const Scenery& scenery, const Light& light) {
  const int32_t strength = 2 * light.darkness - kWhole;
  if (strength <= 0) return;
  for (int32_t star = 0; star < 48; ++star) {
    const int32_t luck = scramble(star + 700);
    const int32_t x = star * 5 + luck % 5;
    const int32_t y = 4 + (luck >> 4) % (kHorizonRow - 14);
    const Colour sky = blend(light.zenith, light.horizon, y * kWhole / kHorizonRow);
    const Ink bright = inkOf(blend(sky, 0xfff8d8, strength));
    const Ink faint = inkOf(blend(sky, 0xd8e0ff, strength / 2));
    const bool isTwinkling = (scenery.frame / 5 + (luck >> 12)) % 6 == 0;
    if (star % 5 == 2 && !isTwinkling) {
      fillBox(canvas, x - 1, y, 3, 1, faint);
      fillBox(canvas, x, y - 1, 1, 3, faint);
    }
    plot(canvas, x, y, isTwinkling || star % 3 == 0 ? faint : bright);
  }
}

// Straight and slanting rays take turns to be the longer.
void drawSunRays(Canvas& canvas, const Scenery& scenery, Spot sun, Ink ink) {
  const int32_t beat = scenery.frame / 9 % 2;
  for (const int32_t side : {-1, 1}) {
    for (int32_t step = kOrbRadius + 4; step < kOrbRadius + 9 - beat; ++step) {
      plot(canvas, sun.x + side * step, sun.y, ink);
      plot(canvas, sun.x, sun.y + side * step, ink);
    }
    for (int32_t step = kOrbRadius + 1; step < kOrbRadius + 4 + beat; ++step) {
      plot(canvas, sun.x + side * step, sun.y - step, ink);
      plot(canvas, sun.x + side * step, sun.y + step, ink);
    }
  }
}

void drawSun(Canvas& canvas, const Scenery& scenery, Spot sun) {
  const int32_t lowness = clamp((sun.y - 48) * 10, 0, kWhole);
  const Ink rim = inkOf(blend(0xffd040, 0xff8848, lowness));
  if (sun.y < kHorizonRow - kOrbRadius) drawSunRays(canvas, scenery, sun, inkOf(blend(0xffe870, 0xffd890, lowness)));
  paintOval(canvas, {sun.x, sun.y, kOrbRadius + 1, kOrbRadius + 1}, rim);
  paintOval(canvas, {sun.x, sun.y, kOrbRadius - 1, kOrbRadius - 1}, inkOf(blend(0xfff080, 0xffc060, lowness)));
  paintOval(canvas, {sun.x - 3, sun.y - 3, 2, 2}, inkOf(blend(0xfffcd0, 0xffe098, lowness)));
}

void drawMoon(Canvas& canvas, Spot moon) {
  const Oval disc = {moon.x, moon.y, kOrbRadius + 1, kOrbRadius + 1};
  const Oval bite = {moon.x + 5, moon.y - 3, kOrbRadius - 1, kOrbRadius - 1};
  for (int32_t y = disc.y - disc.radiusY; y <= disc.y + disc.radiusY; ++y) {
    const int32_t reach = reachOf(disc, y - disc.y);
    const int32_t left = disc.x - reach;
    int32_t right = disc.x + reach + 1;
    if (absOf(y - bite.y) <= bite.radiusY) right = minOf(right, bite.x - reachOf(bite, y - bite.y));
    paintRun(canvas, left, y, right - left, inkOf(0xfff4c0));
    if (right > left) plot(canvas, left, y, inkOf(0xe0d098));
  }
}

}  // namespace

// The arc keeps to the left of the pet's usual place, which would otherwise hide it at noon.
Spot orbAt(int32_t minuteOfDay) {
  constexpr int32_t kDayMinutes = 24 * 60;
  constexpr int32_t kSunMinutes = kSunsetMinute - kSunriseMinute;
  const int32_t travelled = isSunUp(minuteOfDay)
                                ? (minuteOfDay - kSunriseMinute) * kOne / kSunMinutes
                                : wrap(minuteOfDay - kSunsetMinute, kDayMinutes) * kOne / (kDayMinutes - kSunMinutes);
  // Steeper than a sine at its ends, so that it is clear of the sea for most of the time.
  const int32_t height = isqrt(sine(times(2 * kQuarterTurn, travelled)) * kOne);
  return {mix(16, 54, travelled), mix(kHorizonRow + 1, kOrbHighestRow, height)};
}

void drawSky(Canvas& canvas, const Scenery& scenery, const Light& light) {
  paintBands(canvas, 0, kHorizonRow, 12, light.zenith, light.horizon);
  if (isSunOut(scenery.weather)) drawStars(canvas, scenery, light);
}

void drawOrb(Canvas& canvas, const Scenery& scenery) {
  if (!isSunOut(scenery.weather)) return;
  const Spot orb = orbAt(scenery.minuteOfDay);
  if (isSunUp(scenery.minuteOfDay)) {
    drawSun(canvas, scenery, orb);
  } else {
    drawMoon(canvas, orb);
  }
}

void drawGulls(Canvas& canvas, const Scenery& scenery, const Light& light) {
  if (scenery.weather != Weather::kClear || !isSunUp(scenery.minuteOfDay)) return;
  const Array<Ink, 1> inks = {{nearInk(light, 0xffffff)}};
  for (int32_t gull = 0; gull < 2; ++gull) {
    const int32_t x = (scenery.frame / 2 + 190 - gull * 14) % (kScreenWidth + 80) - 20;
    const int32_t y = 22 + gull * 6 + swell(scenery.frame + gull * 20, 70, 2);
    paintArt(canvas, {x, y}, kGullArts[(scenery.frame / 5 + gull) % 2], inks);
  }
}

}  // namespace twinpet::app::scenery
