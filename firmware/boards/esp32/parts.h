// What any ESP32 has. A board's main.cpp calls these; all else that the files here offer is declared in app/board.h.
#pragma once

namespace twinpet::esp32 {

void startSerialPort();
// In every loop, or what has been written may never leave.
void pollSerialPort();
// Waits a moment for the computer to take what has been written. Only a restart may afford that.
void drainSerialPort();
// It borrows the ADC, so it must come before the peripherals and the radio.
void seedRandom();
void openStorage();
// The radio itself stays off until a join or a scan.
void prepareWifi();
// At the end of every loop.
void restartIfDue();

}  // namespace twinpet::esp32
