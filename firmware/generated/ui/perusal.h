// Generated from shared/ui/perusal.ts by `npm run gen`. Do not edit.
// How far a person has read a request. On both bodies a yes counts only once its end has been on the screen.
#pragma once

#include "generated/maths/fixed.h"
#include "runtime/runtime.h"

namespace twinpet {

struct Perusal {
  int32_t scroll;
  int32_t furthest;
  bool hasSeenEnd;
};

inline Perusal newPerusal(int32_t furthest) {
  return {0, furthest, false};
}

// To be called when the card has really been put on the screen.
inline void noteShown(Perusal& perusal) {
  if (perusal.scroll == perusal.furthest) perusal.hasSeenEnd = true;
}

inline void scrollBy(Perusal& perusal, int32_t lines) {
  perusal.scroll = clamp(perusal.scroll + lines, 0, perusal.furthest);
}

}  // namespace twinpet
