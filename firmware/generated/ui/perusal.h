// Generated from shared/ui/perusal.ts by `npm run gen`. Do not edit.
// How far a person has read a request, and so what they may answer. Both bodies hold to this.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/spec/notices.h"
#include "runtime/runtime.h"

namespace twinpet {

struct Perusal {
  int32_t scroll;
  int32_t furthest;
  bool isShown;
  // Since it was first on the screen.
  int32_t shownMs;
  bool hasSeenEnd;
};

inline Perusal newPerusal(int32_t furthest) {
  return {/*scroll=*/0, furthest, /*isShown=*/false, /*shownMs=*/0, /*hasSeenEnd=*/false};
}

// To be called when the card has really been put on the screen.
inline void noteShown(Perusal& perusal) {
  perusal.isShown = true;
  if (perusal.scroll == perusal.furthest) perusal.hasSeenEnd = true;
}

// The card is out of sight, and will be guarded anew when it comes back.
inline void noteHidden(Perusal& perusal) {
  perusal.isShown = false;
  perusal.shownMs = 0;
}

inline void passPerusalTime(Perusal& perusal, int32_t elapsedMs) {
  if (perusal.isShown) perusal.shownMs += minOf(elapsedMs, kCardGuardMs - perusal.shownMs);
}

inline void scrollBy(Perusal& perusal, int32_t lines) {
  perusal.scroll = clamp(perusal.scroll + lines, 0, perusal.furthest);
}

inline bool mayRefuse(const Perusal& perusal) {
  return perusal.shownMs >= kCardGuardMs;
}

inline bool mayApprove(const Perusal& perusal) {
  return mayRefuse(perusal) && perusal.hasSeenEnd;
}

}  // namespace twinpet
