// The lists of spec/motion-messages.ts, to and from their text.
#pragma once

#include "generated/spec/limits.h"
#include "runtime/hex.h"
#include "runtime/integer.h"

namespace twinpet::app {

// Takes a little-endian number of up to four bytes off the front of a text. 0 if there is none.
inline int32_t takeHexNumber(std::string_view& hex, int32_t byteCount = 4) {
  Array<uint8_t, 4> bytes{};
  const size_t digits = minOf(2 * byteCount, bytesIn(hex));
  const bool isRead = readHex({hex.data(), digits}, {bytes.begin(), byteCount});
  hex.remove_prefix(digits);
  uint32_t number = 0;
  for (int32_t index = 0; isRead && index < byteCount; ++index) number |= uint32_t{bytes[index]} << (8 * index);
  return static_cast<int32_t>(number & kLargestInteger);
}

template <int32_t N>
void appendHexNumber(Text<N>& text, int32_t number, int32_t byteCount = 4) {
  for (int32_t index = 0; index < byteCount; ++index) {
    const auto byte = static_cast<uint8_t>(number >> (8 * index));
    appendHex(text, {&byte, 1});
  }
}

inline bool isInHexList(std::string_view hex, int32_t number) {
  while (!hex.empty()) {
    if (takeHexNumber(hex) == number) return true;
  }
  return false;
}

}  // namespace twinpet::app
