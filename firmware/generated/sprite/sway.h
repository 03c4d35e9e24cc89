// Generated from shared/sprite/sway.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/spec/characters.h"
#include "runtime/runtime.h"

namespace twinpet {

// How a whole sprite is moved, about the middle of its feet. `shiftY` is upwards.
struct Sway {
  int32_t shiftX;
  int32_t shiftY;
  int32_t lean;
  // A fraction of the usual height. The width gives way in return.
  int32_t height;
  // Below 1 as it turns aside, and below 0 once it has turned its back.
  int32_t width;
};

// From -1 to 1 and back, as a fraction.
inline int32_t waveOf(int32_t elapsedMs, int32_t periodMs) {
  return sine(elapsedMs % periodMs * 360 * kDegree / periodMs);
}

inline Sway swayAt(SpriteMotion motion, int32_t elapsedMs) {
  Sway sway = {/*shiftX=*/0, /*shiftY=*/0, /*lean=*/0, /*height=*/kOne, /*width=*/kOne};
  switch (motion) {
    case SpriteMotion::kNone:
      break;
    case SpriteMotion::kBob:
      sway.shiftY = times(3 * kPixel, absOf(waveOf(elapsedMs, 2000)));
      break;
    case SpriteMotion::kWiggle:
      sway.lean = times(4 * kDegree, waveOf(elapsedMs, 667));
      break;
    case SpriteMotion::kSquash:
      sway.height = kOne - absOf(waveOf(elapsedMs, 1500)) / 8;
      break;
    case SpriteMotion::kShake:
      sway.shiftX = times(3 * kPixel, waveOf(elapsedMs, 333));
      break;
    case SpriteMotion::kSigh:
      sway.height = kOne - (kOne - waveOf(elapsedMs + 750, 3000)) / 32;
      break;
    case SpriteMotion::kHop: {
      // It is in the air for one half of the wave, and crouches for the other.
      const int32_t spring = waveOf(elapsedMs, 833);
      sway.shiftY = times(8 * kPixel, maxOf(spring, 0));
      sway.height = kOne + minOf(spring, 0) / 10;
      break;
    }
    case SpriteMotion::kTilt:
      sway.lean = times(5 * kDegree, waveOf(elapsedMs, 1667));
      sway.shiftY = 2 * kPixel;
      break;
    case SpriteMotion::kFloat:
      sway.shiftY = 4 * kPixel + times(3 * kPixel, waveOf(elapsedMs, 3000));
      break;
    case SpriteMotion::kWave:
      sway.lean = times(3 * kDegree, waveOf(elapsedMs, 1000));
      sway.shiftX = times(-2 * kPixel, waveOf(elapsedMs, 1000));
      break;
  }
  return sway;
}

}  // namespace twinpet
