// Generated from shared/protocol/replay-window.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kWindowCounters = 31;

// The counters of sealed packets that have been seen. They start at 1.
struct ReplayWindow {
  int32_t highest;
  // Bit n stands for `highest - n`.
  int32_t seen;
};

inline ReplayWindow newReplayWindow() { return {0, 1}; }

// True once for each counter, and never for one that is too old to tell. Ask only about a packet that has opened.
inline bool admitCounter(ReplayWindow& window, int32_t counter) {
  if (counter < 0) return false;
  if (counter > window.highest) {
    const int32_t ahead = counter - window.highest;
    window.seen = ahead < kWindowCounters ? wrapMul(window.seen, 1 << ahead) : 0;
    window.highest = counter;
  }
  const int32_t behind = window.highest - counter;
  if (behind >= kWindowCounters || ((window.seen >> behind) & 1) != 0) return false;
  window.seen |= 1 << behind;
  return true;
}

}  // namespace twinpet
