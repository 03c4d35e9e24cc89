// Generated from shared/pet/look.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/habits.h"
#include "generated/pet/pet.h"
#include "generated/spec/limits.h"
#include "generated/spec/states.h"
#include "generated/spec/timings.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kNoFrame = -1;

// All that a picture of the pet depends on. While it stays the same, nothing needs drawing again.
struct Look {
  State state;
  // Frames since the state began.
  int32_t frame;
  // Where the state before left off. If that is the same state, there is nothing to blend from.
  State formerState;
  int32_t formerFrame;
  Facing facing;
  bool blinking;
  // Frames since the pet was patted or played with, or `NO_FRAME`. This shows over any state.
  int32_t heartsFrame;
  // Frames since the pet was fed, or `NO_FRAME`. This too shows over any state.
  int32_t crumbsFrame;
  // The pet knows nothing of the weather, so the platform that draws it fills this in.
  Accessory accessory;
};

inline int32_t frameAt(int32_t elapsedMs) { return elapsedMs * kFramesPerSecond / 1000; }

// When a frame begins, modulo a day.
inline int32_t msAtFrame(int32_t frame) {
  return (frame % frameAt(kDayMs) * 1000 + kFramesPerSecond - 1) / kFramesPerSecond;
}

inline int32_t frameOfTimer(const Pet& pet, Timer timer, int32_t lengthMs) {
  return isRunning(pet, timer) ? frameAt(lengthMs - pet.timerMs[timer]) : kNoFrame;
}

inline Look lookOf(const Pet& pet) {
  const bool playIsHidden = isRunning(pet, Timer::kPlay) && pet.state != State::kPlay;
  return {
      pet.state,
      /*frame=*/frameAt(pet.stateMs),
      pet.formerState,
      /*formerFrame=*/frameAt(pet.formerMs),
      pet.facing,
      /*blinking=*/isBlinking(pet),
      /*heartsFrame=*/playIsHidden
          ? frameOfTimer(pet, Timer::kPlay, kTreatMs)
          : frameOfTimer(pet, Timer::kHearts, kJoyMs),
      /*crumbsFrame=*/frameOfTimer(pet, Timer::kEat, kTreatMs),
      /*accessory=*/Accessory::kNone
  };
}

// A state by itself, facing as the art does.
inline Look plainLook(State state, int32_t frame) {
  return {
      state,
      frame,
      /*formerState=*/state,
      /*formerFrame=*/0,
      /*facing=*/Facing::kLeft,
      /*blinking=*/false,
      /*heartsFrame=*/kNoFrame,
      /*crumbsFrame=*/kNoFrame,
      /*accessory=*/Accessory::kNone
  };
}

inline bool isSameLook(const Look& a, const Look& b) {
  return a.state == b.state &&
      a.frame == b.frame &&
      a.formerState == b.formerState &&
      a.formerFrame == b.formerFrame &&
      a.facing == b.facing &&
      a.blinking == b.blinking &&
      a.heartsFrame == b.heartsFrame &&
      a.crumbsFrame == b.crumbsFrame &&
      a.accessory == b.accessory;
}

}  // namespace twinpet
