// Generated from shared/protocol/hex-list.ts by `npm run gen`. Do not edit.
// A list of little-endian numbers, as lowercase hexadecimal. Places and sizes count bytes, of two digits each.
#pragma once

#include "generated/spec/limits.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kHexWordBytes = 4;

inline constexpr Array<std::string_view, 6> kHexLetters = {{"a", "b", "c", "d", "e", "f"}};

template <int32_t N>
inline void appendHexDigit(Text<N>& hex, int32_t digit) {
  if (digit < 10) {
    hex.append(digit);
  } else {
    hex.append(kHexLetters[digit - 10]);
  }
}

template <int32_t N>
inline void appendHexNumber(Text<N>& hex, int32_t value, int32_t size = kHexWordBytes) {
  for (int32_t index = 0; index < size; ++index) {
    const int32_t byte = (value >> (8 * index)) & 0xff;
    appendHexDigit(hex, byte >> 4);
    appendHexDigit(hex, byte & 0xf);
  }
}

// Half a byte counts as one.
inline int32_t hexByteCount(std::string_view hex) { return (bytesOf(hex).length() + 1) >> 1; }

// -1 if it is none.
inline int32_t valueOfHexDigit(int32_t code) {
  if (code >= '0' && code <= '9') return code - '0';
  return code >= 'a' && code <= 'f' ? code - 'a' + 10 : -1;
}

// It is never negative. A number that is cut short or is not hexadecimal counts as 0.
inline int32_t hexNumberAt(std::string_view hex, int32_t at, int32_t size = kHexWordBytes) {
  const Span<const uint8_t> digits = js::subarray(bytesOf(hex), 2 * at, 2 * (at + size));
  if (digits.length() < 2 * size) return 0;
  int32_t value = 0;
  for (int32_t index = size - 1; index >= 0; --index) {
    const int32_t high = valueOfHexDigit(digits[2 * index]);
    const int32_t low = valueOfHexDigit(digits[2 * index + 1]);
    if (high < 0 || low < 0) return 0;
    value = wrapMul(value, 1 << 8) | wrapMul(high, 1 << 4) | low;
  }
  return value & kLargestInteger;
}

inline bool isInHexList(std::string_view hex, int32_t value) {
  for (int32_t at = 0; at < hexByteCount(hex); at += kHexWordBytes) {
    if (hexNumberAt(hex, at) == value) return true;
  }
  return false;
}

}  // namespace twinpet
