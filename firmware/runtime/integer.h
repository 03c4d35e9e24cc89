// The C++ half of shared/runtime/integer.ts.
#pragma once

#include <cstdint>

namespace twinpet {

constexpr int32_t minOf(int32_t a, int32_t b) { return a < b ? a : b; }
constexpr int32_t maxOf(int32_t a, int32_t b) { return a > b ? a : b; }
constexpr int32_t absOf(int32_t value) { return value < 0 ? -value : value; }

constexpr int32_t div(int32_t dividend, int32_t divisor) { return dividend / divisor; }

constexpr int32_t mulShift(int32_t a, int32_t b, int32_t shift) {
  return static_cast<int32_t>((static_cast<int64_t>(a) * b) >> shift);
}

constexpr int32_t wrapMul(int32_t a, int32_t b) {
  return static_cast<int32_t>(static_cast<uint32_t>(a) * static_cast<uint32_t>(b));
}

constexpr int32_t wrapAdd(int32_t a, int32_t b) {
  return static_cast<int32_t>(static_cast<uint32_t>(a) + static_cast<uint32_t>(b));
}

// For each value of a 32-bit number's top byte, the root of the number in the middle of that range.
struct RootGuesses {
  uint16_t roots[256]{};

  constexpr RootGuesses() {
    for (uint32_t top = 0; top < 256; ++top) {
      const uint32_t square = top << 24 | 1U << 23;
      uint32_t root = 0xffff;
      while (root * root > square) root = (root + square / root) / 2;
      roots[top] = static_cast<uint16_t>(root);
    }
  }
};

inline constexpr RootGuesses kRootGuesses;

// The guess is good to 8 bits, so one step of Newton's method lands on the root or just above it.
constexpr int32_t isqrt(int32_t value) {
  if (value <= 0) return 0;
  const auto square = static_cast<uint32_t>(value);
  const int32_t spareBits = __builtin_clz(square) & ~1;
  const uint32_t guess = static_cast<uint32_t>(kRootGuesses.roots[square << spareBits >> 24]) >> (spareBits >> 1);
  const uint32_t root = (guess + square / guess) / 2;
  return static_cast<int32_t>(root * root > square ? root - 1 : root);
}

}  // namespace twinpet
