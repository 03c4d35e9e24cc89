#pragma once

#include "app/device.h"

namespace twinpet::app {

// Gives this tick's keys to whatever has the focus.
void giveOutKeys(Device& device, int32_t elapsedMs);

}  // namespace twinpet::app
