// Generated from shared/motion/performance.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/motion/playhead.h"
#include "generated/pet/pet.h"
#include "runtime/runtime.h"

namespace twinpet {

// What an order has done to the pet's slot.
struct SlotChange {
  bool isAskedToPerform;
  // It has another motion, place or speed.
  bool hasMoved;
  bool isUnloading;
};

// How long the pet is to perform from now, or nothing if that stays as it was. It never performs a mere fallback.
inline std::optional<int32_t> performanceAfter(
    const SlotChange& change, const Pet& pet, const Playhead& playhead, int32_t motion) {
  const bool goesOn = change.hasMoved && isRunning(pet, Timer::kPerform);
  if (!change.isAskedToPerform && !goesOn) return std::nullopt;
  return change.isUnloading ? std::optional<int32_t>(0) : std::optional<int32_t>(performanceMs(playhead, motion));
}

}  // namespace twinpet
