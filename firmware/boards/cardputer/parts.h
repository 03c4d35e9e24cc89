// What main.cpp needs of the other files here. All else that they offer is declared in app/board.h.
#pragma once

namespace twinpet::cardputer {

void startSerialPort();
// Waits a moment for the computer to take what has been written. Only a restart may afford that.
void drainSerialPort();
// It borrows the ADC, so it must come before the peripherals and the radio.
void seedRandom();
void startPeripherals();
void openStorage();
// The radio itself stays off until a join or a scan.
void prepareWifi();

}  // namespace twinpet::cardputer
