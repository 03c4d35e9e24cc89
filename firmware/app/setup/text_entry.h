#pragma once

#include "generated/screens/keyboard.h"
#include "generated/spec/wifi.h"

namespace twinpet::app {

// One line that is being typed. The keyboard has only ASCII.
class TextEntry {
 public:
  // Wipes what it held before.
  void begin(std::string_view text, int32_t maxLength);
  void poll(const Keyboard& keyboard);

  [[nodiscard]] std::string_view text() const { return {signs_.begin(), static_cast<size_t>(length_)}; }

 private:
  Array<char, kMaxPasswordBytes> signs_{};
  int32_t length_ = 0;
  int32_t maxLength_ = 0;
};

}  // namespace twinpet::app
