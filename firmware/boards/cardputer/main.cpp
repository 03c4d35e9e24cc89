// The M5Stack Cardputer: v1.0, v1.1 and ADV. Only this folder and boards/esp32 call the vendors' libraries.
#include <Arduino.h>

#include "app/app.h"
#include "boards/cardputer/parts.h"
#include "boards/esp32/parts.h"

// Nothing slow belongs here: a browser that opens the port waits only 1.5 s for Improv's answer.
void setup() {
  // First, so that a question that comes meanwhile is kept.
  twinpet::esp32::startSerialPort();
  twinpet::esp32::seedRandom();
  twinpet::cardputer::startPeripherals();
  twinpet::esp32::openStorage();
  twinpet::esp32::prepareWifi();
  twinpet::app::start();
  // From here on, a loop that takes 5 s resets the chip. It comes last, since the start reads every stored dance.
  enableLoopWDT();
}

void loop() {
  twinpet::app::tick();
  twinpet::esp32::pollSerialPort();
  twinpet::esp32::restartIfDue();
  // Lets the idle task run.
  delay(1);
}
