// What the files here need of one another. All else that they offer is declared in app/board.h.
#pragma once

#include <cstdint>

namespace twinpet::cardputer {

void startPeripherals();
// It needs the I2C bus, which M5Unified starts.
void startAdvKeyboard();
uint64_t advKeysDown();

}  // namespace twinpet::cardputer
