// Generated from shared/motion/playhead.ts by `npm run gen`. Do not edit.
// Where a motion has got to. It runs on whatever the pet is seen doing.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/motion/scene.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// Rates count in ten-thousandths, which keeps a beat within 9 ms over three minutes.
inline constexpr int32_t kUsualRate = 10'000;
// Its product with any rate fits in 32 bits.
inline constexpr int32_t kLongestStepMs = 20'000;

// In place of a time: the character's own idle clip runs as it would with no scene at all.
inline constexpr int32_t kOwnTime = -1;

struct Playhead {
  int32_t atMs;
  // What is left over of a millisecond, in the unit of the rate.
  int32_t spare;
  int32_t lengthMs;
  int32_t rate;
  bool isPaused;
  // It has been paused or moved since it started.
  bool isHandled;
};

inline Playhead newPlayhead(int32_t lengthMs) {
  return {/*atMs=*/0, /*spare=*/0, lengthMs, /*rate=*/kUsualRate, /*isPaused=*/false, /*isHandled=*/false};
}

// It keeps its length and its rate.
inline void restartPlayhead(Playhead& playhead) {
  playhead.atMs = 0;
  playhead.spare = 0;
  playhead.isPaused = false;
  playhead.isHandled = false;
}

// One pass of a motion at its usual speed. `fileMs` is a file's length, or 1 while that is not known.
inline int32_t passLengthMs(int32_t motion, int32_t fileMs = 1) {
  return isProcedural(motion) ? kProceduralMs[kProcedurals[motion]] : fileMs;
}

// `speed` is in percent. `tempo` is the music's, in hundredths of a beat a minute, or 0.
inline int32_t rateFor(int32_t motion, int32_t speed, int32_t tempo) {
  const bool keepsBeat = tempo > 0 && isProcedural(motion) && kProcedurals[motion] == Procedural::kAutodance;
  return keepsBeat ? speed * tempo / kOwnBpm : speed * (kUsualRate / kUsualSpeed);
}

inline void advancePlayhead(Playhead& playhead, int32_t elapsedMs) {
  int32_t leftMs = playhead.isPaused ? 0 : elapsedMs;
  while (leftMs > 0) {
    const int32_t stepMs = minOf(leftMs, kLongestStepMs);
    const int32_t played = stepMs * playhead.rate + playhead.spare;
    playhead.atMs = (playhead.atMs + played / kUsualRate) % playhead.lengthMs;
    playhead.spare = played % kUsualRate;
    leftMs -= stepMs;
  }
}

inline void seekPlayhead(Playhead& playhead, int32_t atMs) {
  playhead.atMs = clamp(atMs, 0, playhead.lengthMs - 1);
  playhead.spare = 0;
  playhead.isHandled = true;
}

inline void pausePlayhead(Playhead& playhead, bool isPaused) {
  playhead.isPaused = isPaused;
  playhead.isHandled = playhead.isHandled || isPaused;
}

// How long `perform` lasts from now: the rest of this pass, by the clock.
inline int32_t performanceMs(const Playhead& playhead, int32_t motion) {
  if (playhead.isPaused || motion == kNoneMotion) return 0;
  const int32_t leftMs = playhead.lengthMs - playhead.atMs;
  return leftMs / playhead.rate * kUsualRate + leftMs % playhead.rate * kUsualRate / playhead.rate;
}

// The time to draw. Left alone, `none` is in step with a platform that knows of no scene.
inline int32_t shownTimeMs(const Playhead& playhead, int32_t motion) {
  return motion == kNoneMotion && !playhead.isHandled && playhead.rate == kUsualRate ? kOwnTime : playhead.atMs;
}

}  // namespace twinpet
