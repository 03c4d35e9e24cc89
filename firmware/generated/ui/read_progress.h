// Generated from shared/ui/read-progress.ts by `npm run gen`. Do not edit.
// How far a person has read a request. On both platforms a yes counts only once its end has been on the screen.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/spec/notices.h"
#include "runtime/runtime.h"

namespace twinpet {

struct ReadProgress {
  int32_t scroll;
  int32_t furthest;
  // False if the text had to be cut, so that its end can never be seen.
  bool isWhole;
  bool hasSeenEnd;
};

inline ReadProgress newReadProgress(int32_t furthest, bool isWhole = true) {
  return {/*scroll=*/0, furthest, isWhole, /*hasSeenEnd=*/false};
}

// To be called when the card has really been put on the screen.
inline void noteShown(ReadProgress& progress) {
  if (progress.isWhole && progress.scroll == progress.furthest) progress.hasSeenEnd = true;
}

inline void scrollBy(ReadProgress& progress, int32_t lines) {
  progress.scroll = clamp(progress.scroll + lines, 0, progress.furthest);
}

// A no always counts, and "always" only where the card has shown its rule.
inline bool mayAnswer(Answer answer, const ReadProgress& readProgress, bool offersRule) {
  const bool hasSeenEnd = readProgress.hasSeenEnd;
  return answer == Answer::kDeny || (hasSeenEnd && (answer == Answer::kAllow || offersRule));
}

}  // namespace twinpet
