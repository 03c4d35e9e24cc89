// The beach on which the pet stands. Every picture is a pure function of a Scenery.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/spec/weather.h"

namespace twinpet::app {

struct Scenery {
  Weather weather;
  // 0 to 1439.
  int32_t minuteOfDay;
  // Twelve a second, from 0 up to a day's worth.
  int32_t frame;
};

// Fills every pixel of a canvas that is the size of the screen.
void drawSceneryBehind(Canvas& canvas, const Scenery& scenery);

// Under the pet's feet.
void drawShadow(Canvas& canvas, const Scenery& scenery, int32_t x, int32_t y);

// Rain, snow or fog over the pet.
void drawSceneryInFront(Canvas& canvas, const Scenery& scenery);

}  // namespace twinpet::app
