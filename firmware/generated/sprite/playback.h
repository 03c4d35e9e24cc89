// Generated from shared/sprite/playback.ts by `npm run gen`. Do not edit.
// Which frame of a sheet shows at a time. It keeps no state, so both platforms agree.
#pragma once

#include "generated/pet/random.h"
#include "generated/spec/timings.h"
#include "generated/sprite/pack.h"
#include "runtime/runtime.h"

namespace twinpet {

// A ping-pong goes there and back, and shows neither end twice.
inline int32_t stepsIn(const Sheet& sheet) {
  return sheet.playback == Playback::kPingpong ? maxOf(2 * sheet.frames - 2, 1) : sheet.frames;
}

inline int32_t frameOnStep(const Sheet& sheet, int32_t step) {
  return step < sheet.frames ? step : 2 * sheet.frames - 2 - step;
}

inline int32_t roundMs(Span<const uint8_t> pack, const Sheet& sheet) {
  int32_t totalMs = 0;
  for (int32_t step = 0; step < stepsIn(sheet); ++step)
    totalMs += frameOfSheet(pack, sheet, frameOnStep(sheet, step)).lengthMs;
  return totalMs;
}

// Time is cut into slots, and each plays one round at a random moment, so the rests between vary as blinks do.
inline int32_t blinkTimeMs(int32_t elapsedMs, int32_t lengthMs) {
  const int32_t slotMs = lengthMs + (kBlinkGap.minMs + kBlinkGap.maxMs) / 2;
  const int32_t leewayMs = (kBlinkGap.maxMs - kBlinkGap.minMs) / 2;
  const int32_t startMs = kBlinkGap.minMs / 2 + scramble(elapsedMs / slotMs) % leewayMs;
  const int32_t playedMs = elapsedMs % slotMs - startMs;
  return playedMs >= 0 && playedMs < lengthMs ? playedMs : 0;
}

inline int32_t timeInRoundMs(const Sheet& sheet, int32_t elapsedMs, int32_t lengthMs) {
  if (sheet.playback == Playback::kOnce) return minOf(elapsedMs, lengthMs - 1);
  return sheet.playback == Playback::kBlink ? blinkTimeMs(elapsedMs, lengthMs) : elapsedMs % lengthMs;
}

inline int32_t frameShownAt(Span<const uint8_t> pack, const Sheet& sheet, int32_t elapsedMs) {
  int32_t leftMs = timeInRoundMs(sheet, elapsedMs, roundMs(pack, sheet));
  int32_t step = 0;
  while (leftMs >= frameOfSheet(pack, sheet, frameOnStep(sheet, step)).lengthMs) {
    leftMs -= frameOfSheet(pack, sheet, frameOnStep(sheet, step)).lengthMs;
    ++step;
  }
  return frameOnStep(sheet, step);
}

}  // namespace twinpet
