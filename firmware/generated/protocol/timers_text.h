// Generated from shared/protocol/timers-text.ts by `npm run gen`. Do not edit.
// Timers as text, such as `joy=1200 hearts=800`. They go by name, so that a release can add one.
#pragma once

#include "generated/protocol/snapshot.h"
#include "generated/spec/limits.h"
#include "generated/text/number_text.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kDigitZero = 0x30;
inline constexpr int32_t kTimerGap = 0x20;
inline constexpr int32_t kTimerNameBytes = 24;

// A timer at 0 is left out.
inline void appendTimer(Text<kTimersBytes>& timers, std::string_view name, int32_t ms) {
  if (ms == 0) return;
  if (timers.length() > 0) timers.append(" ");
  timers.append(name);
  timers.append("=");
  timers.append(numberText(ms, 0));
}

inline int32_t numberFrom(const Text<kTimersBytes>& timers, int32_t from) {
  int32_t ms = 0;
  for (int32_t at = from; at < timers.length(); ++at) {
    const int32_t digit = timers.byteAt(at) - kDigitZero;
    if (digit < 0 || digit > 9) break;
    ms = minOf(ms * 10 + digit, kDayMs);
  }
  return ms;
}

// 0 if it is not there. The text may be anything at all.
inline int32_t timerIn(const Text<kTimersBytes>& timers, std::string_view name) {
  Text<kTimerNameBytes> sought = {name};
  sought.append("=");
  for (int32_t at = 0; at + sought.length() <= timers.length(); ++at) {
    if (at > 0 && timers.byteAt(at - 1) != kTimerGap) continue;
    int32_t same = 0;
    while (same < sought.length() && timers.byteAt(at + same) == sought.byteAt(same)) ++same;
    if (same == sought.length()) return numberFrom(timers, at + same);
  }
  return 0;
}

}  // namespace twinpet
