// Generated from shared/pet/random.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/limits.h"
#include "generated/spec/timings.h"
#include "runtime/runtime.h"

namespace twinpet {

// A seeded generator: a counter, stepped by an odd number and then hashed. Any seed is a good one.
struct Random {
  int32_t counter;
};

// Scrambles a number, so that neighbours give unrelated results. The result is never negative.
inline int32_t scramble(int32_t value) {
  const int32_t once = wrapMul(value ^ ((value >> 16) & 0xffff), 0x21f0aaad);
  const int32_t twice = wrapMul(once ^ ((once >> 15) & 0x1ffff), 0x735a2d97);
  return (twice ^ ((twice >> 15) & 0x1ffff)) & kLargestInteger;
}

// A whole number from `least` to `most`, both included.
inline int32_t roll(Random& random, int32_t least, int32_t most) {
  random.counter = wrapAdd(random.counter, 0x61c88647);
  return least + scramble(random.counter) % (most - least + 1);
}

inline int32_t rollMs(Random& random, const Interval& interval) {
  return roll(random, interval.minMs, interval.maxMs);
}

inline bool chance(Random& random, int32_t percent) { return roll(random, 1, 100) <= percent; }

}  // namespace twinpet
