#pragma once

#include "app/device.h"
#include "generated/ui/panel.h"

namespace twinpet::app {

// The sections and rows of the open panel, scrolled to its cursor.
void drawMotionList(Canvas& canvas, const Device& device, const Box& box, bool isSprite);

}  // namespace twinpet::app
