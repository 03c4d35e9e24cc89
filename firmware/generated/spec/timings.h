// Generated from shared/spec/timings.ts by `npm run gen`. Do not edit.
// The fixed timings. Those that a user may change are in settings.ts.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// A length of time that is drawn afresh on each use. Both ends are possible.
struct Interval {
  int32_t minMs;
  int32_t maxMs;
};

inline constexpr int32_t kPutDownMs = 1500;
// Of `eat` and of `play`.
inline constexpr int32_t kTreatMs = 1500;
inline constexpr int32_t kWakeMs = 3000;
inline constexpr int32_t kTurnDoneMs = 4000;
inline constexpr int32_t kJoyMs = 1600;

inline constexpr Interval kInterludeGap = {12'000, 30'000};
inline constexpr Interval kInterludeLength = {2500, 6000};
inline constexpr Interval kStrollLength = {3000, 6000};

inline constexpr Interval kFidgetGap = {8000, 15'000};
inline constexpr int32_t kFidgetPercent = 60;
inline constexpr int32_t kStretchMs = 1600;
inline constexpr int32_t kLookMs = 2400;

inline constexpr Interval kTurnRoundGap = {10'000, 25'000};
inline constexpr Interval kBlinkGap = {3000, 9000};
inline constexpr int32_t kBlinkMs = 160;

inline constexpr int32_t kFramesPerSecond = 12;

}  // namespace twinpet
