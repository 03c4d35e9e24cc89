// Generated from shared/ui/read-progress.ts by `npm run gen`. Do not edit.
// How far a person has read a request. On both platforms a yes counts only once its end has been on the screen.
#pragma once

#include "generated/maths/fixed.h"
#include "runtime/runtime.h"

namespace twinpet {

struct ReadProgress {
  int32_t scroll;
  int32_t furthest;
  bool hasSeenEnd;
};

inline ReadProgress newReadProgress(int32_t furthest) { return {0, furthest, false}; }

// To be called when the card has really been put on the screen.
inline void noteShown(ReadProgress& progress) {
  if (progress.scroll == progress.furthest) progress.hasSeenEnd = true;
}

inline void scrollBy(ReadProgress& progress, int32_t lines) {
  progress.scroll = clamp(progress.scroll + lines, 0, progress.furthest);
}

}  // namespace twinpet
