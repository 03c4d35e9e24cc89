// The ADV's keyboard: a TCA8418, which queues up to ten presses and releases, and holds a pin low while it has news.
// M5Cardputer's reader waits for that pin to change, and never reads again once it has missed an edge.
#include <Arduino.h>
#include <utility/Adafruit_TCA8418/Adafruit_TCA8418.h>
#include <utility/Adafruit_TCA8418/Adafruit_TCA8418_registers.h>

#include "boards/cardputer/parts.h"
#include "generated/spec/keyboard.h"

namespace {

constexpr uint8_t kNewsPin = 11;
constexpr uint8_t kChipRows = 7;
constexpr uint8_t kChipColumns = 8;
constexpr uint8_t kPressedBit = 0x80;

Adafruit_TCA8418 chip;
uint64_t keys = 0;
bool mayHaveMore = false;
uint32_t lastEventMs = 0;

// The chip numbers its keys from 1, ten to a row. Each of its rows is two columns of the keyboard.
uint64_t maskOf(uint8_t event) {
  const int32_t number = (event & ~kPressedBit) - 1;
  const int32_t row = number / 10;
  const int32_t column = number % 10;
  if (number < 0 || row >= kChipRows || column >= kChipColumns) return 0;
  return uint64_t{1} << (column % 4 * twinpet::kKeyboardColumns + row * 2 + column / 4);
}

void readEvent() {
  // The flags are cleared first, so that an event that comes meanwhile raises them again.
  const uint8_t flags = chip.readRegister8(TCA8418_REG_INT_STAT);
  chip.writeRegister8(TCA8418_REG_INT_STAT, flags);
  // A release may be among the events that were lost.
  if ((flags & TCA8418_REG_STAT_OVR_FLOW_INT) != 0) keys = 0;
  const uint8_t event = chip.getEvent();
  keys = (event & kPressedBit) != 0 ? keys | maskOf(event) : keys & ~maskOf(event);
  mayHaveMore = event != 0;
  if (event != 0) lastEventMs = millis();
}

}  // namespace

namespace twinpet::cardputer {

void startAdvKeyboard() {
  pinMode(kNewsPin, INPUT_PULLUP);
  chip.begin();
  chip.matrix(kChipRows, kChipColumns);
  chip.flush();
  // A full queue drops its oldest event, and says so.
  chip.writeRegister8(TCA8418_REG_CFG,
                      TCA8418_REG_CFG_KE_IEN | TCA8418_REG_CFG_OVR_FLOW_M | TCA8418_REG_CFG_OVR_FLOW_IEN);
}

uint64_t advKeysDown() {
  // Events that have queued up are spaced out again, or the app would take a double letter for a bounce.
  const bool isDue = millis() - lastEventMs > static_cast<uint32_t>(kKeyDebounceMs);
  if (isDue && (mayHaveMore || digitalRead(kNewsPin) == LOW)) readEvent();
  return keys;
}

}  // namespace twinpet::cardputer
