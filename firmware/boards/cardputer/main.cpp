// The M5Stack Cardputer: v1.0, v1.1 and ADV. Only this folder calls the vendors' libraries.
#include <Arduino.h>

#include "app/app.h"
#include "app/board.h"
#include "boards/cardputer/parts.h"

namespace {

bool isRestartDue = false;

}  // namespace

namespace twinpet::board {

uint32_t nowMs() { return millis(); }

// The MAC address comes low byte first, so this drops two bytes of the maker's prefix.
uint32_t serialNumber() { return static_cast<uint32_t>(ESP.getEfuseMac() >> 16); }

// Put off, because the app writes its answer at the end of the tick.
void restart() { isRestartDue = true; }

}  // namespace twinpet::board

// Nothing slow belongs here: a browser that opens the port waits only 1.5 s for Improv's answer.
void setup() {
  // First, so that a question that comes meanwhile is kept.
  twinpet::cardputer::startSerialPort();
  twinpet::cardputer::seedRandom();
  twinpet::cardputer::startPeripherals();
  twinpet::cardputer::openStorage();
  twinpet::cardputer::prepareWifi();
  twinpet::app::start();
}

void loop() {
  twinpet::app::tick();
  if (isRestartDue) {
    twinpet::cardputer::drainSerialPort();
    ESP.restart();
  }
  // Lets the idle task run. It is short because the ADV's keyboard gives one event for each poll.
  delay(1);
}
