// The packets of Improv Wi-Fi's serial protocol: https://www.improv-wifi.com/serial/
#pragma once

#include <initializer_list>
#include <string_view>

#include "app/console/serial_output.h"

namespace twinpet::app {

enum class ImprovType : uint8_t { kState = 1, kError = 2, kCommand = 3, kResult = 4 };

// Finds packets among the console's bytes. They are read by length, since their data may hold line ends.
class ImprovReader {
 public:
  enum class Step : uint8_t { kText, kInside, kCommand, kDamaged };

  // The letters that a packet begins with still count as text.
  Step take(uint8_t byte);
  // For while the port is silent. It gives up a packet that was cut off, and returns how many bytes that had.
  int32_t wait(int32_t elapsedMs);

  // After `kCommand`, and until the next byte.
  [[nodiscard]] std::string_view data() const;

 private:
  Array<char, 255> data_{};
  int32_t taken_ = 0;
  int32_t silentMs_ = 0;
  uint8_t type_ = 0;
  uint8_t length_ = 0;
  uint8_t sum_ = 0;
};

// A packet that does not fit is dropped whole.
void sendImprovByte(SerialOutput& serial, ImprovType type, uint8_t value);
bool sendImprovResult(SerialOutput& serial, uint8_t command, std::initializer_list<std::string_view> texts);

}  // namespace twinpet::app
