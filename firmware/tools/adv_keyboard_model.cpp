// Stands under the Cardputer's adv_keyboard.cpp: a TCA8418's queue, flags and pin. It follows commands from standard
// input, and prints each key that goes down or up, and when.
#include <deque>
#include <iostream>
#include <string>

#include "boards/cardputer/parts.h"
#include "generated/spec/keyboard.h"

// NOLINTBEGIN(readability-identifier-naming): these are the vendors' names.
enum : uint8_t {
  LOW = 0,
  INPUT_PULLUP = 5,
  TCA8418_REG_CFG = 1,
  TCA8418_REG_INT_STAT = 2,
  TCA8418_REG_CFG_KE_IEN = 0x01,
  TCA8418_REG_CFG_OVR_FLOW_IEN = 0x08,
  TCA8418_REG_CFG_OVR_FLOW_M = 0x20,
  TCA8418_REG_STAT_K_INT = 0x01,
  TCA8418_REG_STAT_OVR_FLOW_INT = 0x08,
};

namespace tca {

uint32_t clockMs = 1000;
uint8_t config = 0;
uint8_t flags = 0;
std::deque<uint8_t> events;
// An event that comes just before the transfer with this number, counted down on the bus.
int lateEvent = 0;
int transfersToGo = 0;

void queue(int event) {
  flags |= TCA8418_REG_STAT_K_INT;
  if (events.size() == 10) {
    flags |= TCA8418_REG_STAT_OVR_FLOW_INT;
    if ((config & TCA8418_REG_CFG_OVR_FLOW_M) == 0) return;
    events.pop_front();
  }
  events.push_back(event);
}

void transfer() {
  if (--transfersToGo == 0) queue(lateEvent);
}

}  // namespace tca

uint32_t millis() { return tca::clockMs; }
void pinMode(uint8_t /*pin*/, uint8_t /*mode*/) {}
int digitalRead(uint8_t pin) { return pin == 11 && (tca::flags & tca::config) != 0 ? 0 : 1; }

struct Adafruit_TCA8418 {
  static void begin() {}
  static void matrix(uint8_t /*rows*/, uint8_t /*columns*/) {}
  static void flush() {}

  static uint8_t readRegister8(uint8_t address) {
    tca::transfer();
    return address == TCA8418_REG_INT_STAT ? tca::flags : 0;
  }

  // The worst case: a flag is cleared even while events are waiting.
  static void writeRegister8(uint8_t address, uint8_t value) {
    tca::transfer();
    if (address == TCA8418_REG_INT_STAT) tca::flags &= ~value;
    if (address == TCA8418_REG_CFG) tca::config = value;
  }

  static uint8_t getEvent() {
    tca::transfer();
    if (tca::events.empty()) return 0;
    const uint8_t event = tca::events.front();
    tca::events.pop_front();
    return event;
  }
};
// NOLINTEND(readability-identifier-naming)

int main() {
  twinpet::cardputer::startAdvKeyboard();
  uint64_t before = 0;
  std::string command;
  for (int number = 0; std::cin >> command >> number;) {
    if (command == "event") tca::queue(number);
    if (command == "late") tca::lateEvent = number;
    if (command == "transfer") tca::transfersToGo = number;
    for (int loops = command == "loop" ? number : 0; loops > 0; --loops, ++tca::clockMs) {
      const uint64_t keys = twinpet::cardputer::advKeysDown();
      for (const twinpet::Key key : twinpet::kKeys) {
        const uint64_t mask = uint64_t{1} << static_cast<int32_t>(key);
        if (((keys ^ before) & mask) == 0) continue;
        std::cout << ((keys & mask) != 0 ? '+' : '-') << twinpet::nameOf(key) << ' ' << tca::clockMs - 1000 << '\n';
      }
      before = keys;
    }
  }
  return 0;
}
