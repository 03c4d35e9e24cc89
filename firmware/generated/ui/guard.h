// Generated from shared/ui/guard.ts by `npm run gen`. Do not edit.
// A key or a click that comes just after something has appeared was meant for what was there before.
// Every question, and every row that has just moved, is guarded so on both platforms.
#pragma once

#include "generated/spec/notices.h"
#include "runtime/runtime.h"

namespace twinpet {

// Whatever appears, reappears or changes gets a new one.
struct Guard {
  bool isShown;
  // Since it was first on the screen.
  int32_t shownMs;
};

inline Guard newGuard() { return {false, 0}; }

// Time counts only once it has really been put on the screen.
inline void passGuardTime(Guard& guard, int32_t elapsedMs) {
  if (guard.isShown) guard.shownMs += minOf(elapsedMs, kCardGuardMs - guard.shownMs);
}

inline bool takesInput(const Guard& guard) { return guard.shownMs >= kCardGuardMs; }

}  // namespace twinpet
