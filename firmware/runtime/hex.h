#pragma once

#include "runtime/text.h"

namespace twinpet {

template <int32_t N>
void appendHex(Text<N>& text, Span<const uint8_t> bytes) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  for (const uint8_t byte : bytes) {
    text.append(std::string_view(&kHexDigits[byte >> 4], 1), std::string_view(&kHexDigits[byte & 0xf], 1));
  }
}

constexpr int32_t hexDigitValue(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  return digit >= 'a' && digit <= 'f' ? digit - 'a' + 10 : -1;
}

// False unless the text is lowercase hexadecimal, and fills the bytes exactly.
inline bool readHex(std::string_view text, Span<uint8_t> bytes) {
  if (bytesIn(text) != 2 * bytes.length()) return false;
  for (uint8_t& byte : bytes) {
    const int32_t high = hexDigitValue(text[0]);
    const int32_t low = hexDigitValue(text[1]);
    if (high < 0 || low < 0) return false;
    byte = static_cast<uint8_t>(high * 16 + low);
    text.remove_prefix(2);
  }
  return true;
}

}  // namespace twinpet
