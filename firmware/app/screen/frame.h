#pragma once

#include "app/companion/companion.h"
#include "app/net/wifi.h"
#include "app/screen/loaded_character.h"
#include "app/screen/status_bar.h"
#include "generated/scenery/scenery.h"

namespace twinpet::app {

// All that one picture on the screen depends on.
struct Frame {
  Scenery scenery;
  LoadedCharacter character;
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

void drawFrame(Canvas& canvas, RasterBuffers& buffers, const Frame& frame);

}  // namespace twinpet::app
