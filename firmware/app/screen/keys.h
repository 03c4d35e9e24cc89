#pragma once

#include <cstdint>

namespace twinpet::app {

struct Device;

// Begins a tick, before the console presses any keys.
void readKeys(Device& device, int32_t elapsedMs);
// Gives this tick's keys to the screens, and does what those ask.
void giveOutKeys(Device& device, int32_t elapsedMs);

}  // namespace twinpet::app
