// Generated from shared/scenery/scenery.ts by `npm run gen`. Do not edit.
// The beach on which the pet stands. Every picture is a pure function of a Scenery.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/scenery/beach.h"
#include "generated/scenery/clouds.h"
#include "generated/scenery/falling.h"
#include "generated/scenery/fog.h"
#include "generated/scenery/heavens.h"
#include "generated/scenery/lighthouse.h"
#include "generated/scenery/lightning.h"
#include "generated/scenery/palm.h"
#include "generated/scenery/sea.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

struct Scenery {
  Weather weather;
  // 0 to 1439.
  int32_t minuteOfDay;
  // Twelve a second, from 0 up to a day's worth.
  int32_t frame;
};

// Fills every pixel of a canvas that is the size of the screen.
inline void drawSceneryBehind(Canvas& canvas, const Scenery& scenery) {
  const Weather weather = scenery.weather;
  const int32_t minuteOfDay = scenery.minuteOfDay;
  const int32_t frame = scenery.frame;
  const Sky sky{weather, minuteOfDay};
  paintBands(canvas, 0, kHorizonRow, 12, sky.zenith, sky.horizon);
  if (sky.isFair()) drawStars(canvas, sky, frame);
  drawClouds(canvas, sky, frame);
  // In front of the drifting clouds, which would otherwise hide them for minutes.
  if (sky.isFair() && sky.isSunUp()) drawSun(canvas, orbIn(sky), frame);
  if (sky.isFair() && !sky.isSunUp()) drawMoon(canvas, orbIn(sky));
  if (weather == Weather::kPartlyCloudy) drawCloudByOrb(canvas, sky, frame);
  if (weather == Weather::kClear && sky.isSunUp()) drawGulls(canvas, sky, frame);
  drawSea(canvas, sky, frame);
  if (weather == Weather::kThunder) drawLightning(canvas, sky, frame);
  drawLighthouse(canvas, sky, frame);
  drawBeach(canvas, sky, frame);
  drawPalm(canvas, sky, frame);
  if (weather == Weather::kFog) drawFog(canvas, sky, frame, kFogBehind);
}

// Under the pet's feet. It is a veil, so that it also darkens puddles and shells.
inline void drawShadow(Canvas& canvas, const Scenery& scenery, int32_t x, int32_t y) {
  const Sky sky{scenery.weather, scenery.minuteOfDay};
  veilOval(
      canvas,
      Oval{x, y, /*radiusX=*/22, /*radiusY=*/3},
      sky.nearInk(sky.weather == Weather::kSnow ? 0x3858a8 : 0x704028));
}

// Rain, snow or fog over the pet.
inline void drawSceneryInFront(Canvas& canvas, const Scenery& scenery) {
  const Weather weather = scenery.weather;
  const int32_t minuteOfDay = scenery.minuteOfDay;
  const int32_t frame = scenery.frame;
  const Sky sky{weather, minuteOfDay};
  if (weather == Weather::kFog) drawFog(canvas, sky, frame, kFogInFront);
  if (weather == Weather::kDrizzle) drawDrizzle(canvas, sky, frame);
  if (weather == Weather::kRain) drawRain(canvas, sky, frame, 76);
  if (weather == Weather::kThunder) drawRain(canvas, sky, frame, 48);
  if (weather == Weather::kSnow) drawSnowfall(canvas, sky, frame);
}

}  // namespace twinpet
