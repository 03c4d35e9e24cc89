#pragma once

#include "app/device.h"

namespace twinpet::app {

// The whole screen: the open panel, its keys, and the pet on a stage beside it.
void drawMotionPanel(Canvas& canvas, RasterBuffers& buffers, const Device& device, const LoadedCharacter& character,
                     const Look& look, const Act& act);

}  // namespace twinpet::app
