// The beach on which the pet stands. Every picture is a pure function of a Scene.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/spec/weather.h"

namespace twinpet::app {

struct Scene {
  Weather weather;
  // 0 to 1439.
  int32_t minuteOfDay;
  // Twelve a second, from 0 up to a day's worth.
  int32_t frame;
};

// Fills every pixel of a canvas that is the size of the screen.
void drawSceneBehind(Canvas& canvas, const Scene& scene);

// Under the pet's feet.
void drawShadow(Canvas& canvas, const Scene& scene, int32_t x, int32_t y);

// Rain, snow or fog over the pet.
void drawSceneInFront(Canvas& canvas, const Scene& scene);

}  // namespace twinpet::app
