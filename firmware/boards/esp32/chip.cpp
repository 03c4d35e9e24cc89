#include <Arduino.h>
#include <esp_system.h>

#include "app/board.h"
#include "boards/esp32/parts.h"

namespace {

bool isRestartDue = false;

}  // namespace

namespace twinpet::esp32 {

void restartIfDue() {
  if (!isRestartDue) return;
  drainSerialPort();
  ESP.restart();
}

}  // namespace twinpet::esp32

namespace twinpet::board {

uint32_t nowMs() { return millis(); }

// The MAC address comes low byte first, so this drops two bytes of the maker's prefix.
uint32_t serialNumber() { return static_cast<uint32_t>(ESP.getEfuseMac() >> 16); }

// Put off, because the app writes its answer at the end of the tick.
void restart() { isRestartDue = true; }

// This ESP-IDF has no name for a reset from the USB port.
ResetCause resetCause() {
  switch (esp_reset_reason()) {
    case ESP_RST_POWERON:
      return ResetCause::kPowerOn;
    case ESP_RST_SW:
      return ResetCause::kRestart;
    case ESP_RST_PANIC:
      return ResetCause::kCrash;
    case ESP_RST_INT_WDT:
    case ESP_RST_TASK_WDT:
    case ESP_RST_WDT:
      return ResetCause::kWatchdog;
    case ESP_RST_BROWNOUT:
      return ResetCause::kBrownout;
    default:
      return ResetCause::kUnknown;
  }
}

// ESP-IDF counts a stack in bytes, not in words.
std::optional<Memory> memory() {
  return Memory{static_cast<int32_t>(ESP.getFreeHeap()), static_cast<int32_t>(ESP.getMinFreeHeap()),
                static_cast<int32_t>(uxTaskGetStackHighWaterMark(nullptr))};
}

}  // namespace twinpet::board
