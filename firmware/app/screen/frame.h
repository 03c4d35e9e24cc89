#pragma once

#include "app/companion.h"
#include "app/figure.h"
#include "app/scene/scene.h"
#include "app/status_bar.h"
#include "app/wifi.h"

namespace twinpet::app {

// All that one picture on the screen depends on.
struct Frame {
  Scene scene;
  Figure figure;
  Look look;
  const Act& act;
  Square square;
  StatusBar bar;
  Overlay overlay;
  Language language;
  // Shown along the bottom, if it has a fault.
  JoinFailure joinFailure;
  // A card will be drawn over it.
  bool isCovered;
};

void drawFrame(Canvas& canvas, Easel& easel, const Frame& frame);

}  // namespace twinpet::app
