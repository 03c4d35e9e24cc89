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

// Newton's method, from a power of two that is too large, falls to the root and then stops falling.
constexpr int32_t isqrt(int32_t value) {
  if (value <= 0) return 0;
  const auto square = static_cast<uint32_t>(value);
  uint32_t root = 1U << ((33 - __builtin_clz(square)) / 2);
  for (uint32_t next = (root + square / root) / 2; next < root; next = (root + square / root) / 2) root = next;
  return static_cast<int32_t>(root);
}

}  // namespace twinpet
