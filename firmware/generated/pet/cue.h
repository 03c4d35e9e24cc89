// Generated from shared/pet/cue.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/settle.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// Tells the pet what its scene is doing. Being asked to perform, or being watched, wakes it.
inline void cue(Pet& pet, const CueMessage& message) {
  pet.occupied = message.occupied;
  pet.watched = message.watched;
  if (message.performMs.has_value()) pet.timerMs[Timer::kPerform] = *message.performMs;
  if (message.performMs.has_value() || message.watched) pet.quietMs = 0;
  if (message.occupied) {
    pet.timerMs[Timer::kStroll] = 0;
    pet.timerMs[Timer::kStretch] = 0;
    pet.timerMs[Timer::kLook] = 0;
  }
  settle(pet);
}

}  // namespace twinpet
