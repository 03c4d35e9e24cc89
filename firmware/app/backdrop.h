// The beach on which the pet stands.
#pragma once

#include "generated/draw/canvas.h"

namespace twinpet::app {

void drawBackdrop(Canvas& canvas);
void drawShadow(Canvas& canvas, int32_t x, int32_t y);
void drawWifiSign(Canvas& canvas, bool isOnline);

}  // namespace twinpet::app
