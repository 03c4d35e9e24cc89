// Generated from shared/maths/fixed.ts by `npm run gen`. Do not edit.
// Fixed point. Fractions count in 4096ths, lengths in 256ths of a pixel, and angles in 16ths of a degree.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kFractionBits = 12;
inline constexpr int32_t kOne = 1 << kFractionBits;
inline constexpr int32_t kPixelBits = 8;
inline constexpr int32_t kPixel = 1 << kPixelBits;
inline constexpr int32_t kDegree = 16;

inline constexpr int32_t kQuarterTurn = 90 * kDegree;

inline int32_t clamp(int32_t value, int32_t least, int32_t most) { return minOf(maxOf(value, least), most); }

// The remainder that is never negative.
inline int32_t wrap(int32_t value, int32_t period) { return (value % period + period) % period; }

inline int32_t times(int32_t value, int32_t fraction) { return mulShift(value, fraction, kFractionBits); }

inline int32_t mix(int32_t from, int32_t to, int32_t fraction) { return from + times(to - from, fraction); }

// Bends a fraction so that it starts and ends gently.
inline int32_t ease(int32_t fraction) { return times(times(fraction, fraction), 3 * kOne - 2 * fraction); }

inline int32_t nearestPixel(int32_t length) { return (length + (kPixel >> 1)) >> kPixelBits; }

// A fraction, within one step of the true value: an odd polynomial over a quarter turn, in 32768ths.
inline int32_t sine(int32_t angle) {
  const int32_t turned = wrap(angle, 4 * kQuarterTurn);
  const int32_t half = turned % (2 * kQuarterTurn);
  const int32_t t = wrapMul(minOf(half, 2 * kQuarterTurn - half), 1 << 15) / kQuarterTurn;
  const int32_t t2 = mulShift(t, t, 15);
  const int32_t series = 51'472 - mulShift(t2, 21'165 - mulShift(t2, 2603 - mulShift(t2, 142, 15), 15), 15);
  const int32_t height = (mulShift(t, series, 15) + 4) >> 3;
  return turned == half ? height : -height;
}

inline int32_t cosine(int32_t angle) { return sine(angle + kQuarterTurn); }

}  // namespace twinpet
