#pragma once

#include "app/device.h"

namespace twinpet::app {

// Draws what the desktop has sent or asks, over the pet or over SETUP: the card that has the keys, or else a banner.
void drawNotices(Canvas& canvas, const Device& device);

}  // namespace twinpet::app
