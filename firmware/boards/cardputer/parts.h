// What the files here need of one another. All else that they offer is declared in app/board.h.
#pragma once

#include <cstdint>

namespace twinpet::cardputer {

void startSerialPort();
// In every loop, or what has been written may never leave.
void pollSerialPort();
// Waits a moment for the computer to take what has been written. Only a restart may afford that.
void drainSerialPort();
// It borrows the ADC, so it must come before the peripherals and the radio.
void seedRandom();
void startPeripherals();
// It needs the I2C bus, which M5Unified starts.
void startAdvKeyboard();
uint64_t advKeysDown();
void openStorage();
// The radio itself stays off until a join or a scan.
void prepareWifi();

}  // namespace twinpet::cardputer
