#pragma once

#include "app/device.h"

namespace twinpet::app {

// Where the pet stands in CHAT, beside what it says.
inline constexpr Square kChatSquare = {1, 51, 64};

// Over a frame of the beach. `frame` counts twelve a second.
void drawChat(Canvas& canvas, const Device& device, int32_t frame);

}  // namespace twinpet::app
