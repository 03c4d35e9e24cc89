#pragma once

#include "app/device.h"

namespace twinpet::app {

// Draws the open page of SETUP over the whole screen. `beat` counts up, and moves what shows a wait.
void drawSetup(Canvas& canvas, const Device& device, int32_t beat);

}  // namespace twinpet::app
