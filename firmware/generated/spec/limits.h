// Generated from shared/spec/limits.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kLargestInteger = 2'147'483'647;

inline constexpr int32_t kMinuteMs = 60'000;
// Clocks that count up start again or stop after a day, so that none can overflow.
inline constexpr int32_t kDayMs = 86'400'000;

// Sessions that run, wait or have just finished a task. Idle ones take no room.
inline constexpr int32_t kMaxSessions = 128;
// The desktop numbers its sessions from 0, and leaves the last number to the device's console.
inline constexpr int32_t kConsoleSession = kMaxSessions - 1;

}  // namespace twinpet
