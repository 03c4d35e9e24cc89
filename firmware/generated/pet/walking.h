// Generated from shared/pet/walking.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/pet/pet.h"
#include "generated/pet/random.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kStrollStepPerMs = 8;
inline constexpr int32_t kSteeredStepPerMs = 50;

// Sets off to the left or the right, but never towards an edge that is too near.
inline void startStroll(Pet& pet, int32_t lengthMs) {
  const int32_t distance = lengthMs * kStrollStepPerMs;
  const bool fanciesLeft = chance(pet.random, 50);
  const bool goesLeft = fanciesLeft ? pet.x >= distance : pet.x + distance > kGroundEdge;
  pet.facing = goesLeft ? Facing::kLeft : Facing::kRight;
  pet.timerMs[Timer::kStroll] = lengthMs;
}

inline int32_t moved(int32_t position, int32_t stepPerMs, int32_t elapsedMs) {
  // Cutting the time keeps the product in range, and changes nothing: by then the pet is at the edge.
  return clamp(position + stepPerMs * minOf(elapsedMs, kGroundEdge), 0, kGroundEdge);
}

// The arrow keys move the pet in any state. A stroll moves it only while it is seen to walk.
inline void walk(Pet& pet, int32_t elapsedMs) {
  if (pet.led) {
    pet.x = moved(pet.x, pet.steerX * kSteeredStepPerMs, elapsedMs);
    pet.y = moved(pet.y, pet.steerY * kSteeredStepPerMs, elapsedMs);
  } else if (pet.state == State::kWalk && isRunning(pet, Timer::kStroll)) {
    pet.x = moved(pet.x, pet.facing == Facing::kLeft ? -kStrollStepPerMs : kStrollStepPerMs, elapsedMs);
  }
}

}  // namespace twinpet
