// Generated from shared/pet/touch.ts by `npm run gen`. Do not edit.
// What a platform's own keys and pointer do to the pet, where that is not an event.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/settle.h"
#include "generated/spec/states.h"
#include "runtime/runtime.h"

namespace twinpet {

// Restarts the sleep timer, and wakes the pet.
inline void touch(Pet& pet) {
  pet.quietMs = 0;
  settle(pet);
}

// The other platform has turned the pet. That does not wake it.
inline void turnTo(Pet& pet, Facing facing) {
  pet.facing = facing;
}

// Turns the pet the way that it moves. It keeps its facing when that is straight up or down.
inline void faceTowards(Pet& pet, int32_t directionX) {
  if (directionX != 0) pet.facing = directionX < 0 ? Facing::kLeft : Facing::kRight;
}

// Starts or stops walking after the pointer. That counts as touch, and ends a stroll.
inline void setLed(Pet& pet, bool led) {
  pet.led = led;
  if (led) {
    pet.timerMs[Timer::kStroll] = 0;
    pet.quietMs = 0;
  }
  settle(pet);
}

// Walks the pet in a direction, -1, 0 or 1 on each axis, until both are 0.
inline void steer(Pet& pet, int32_t directionX, int32_t directionY) {
  pet.steerX = directionX;
  pet.steerY = directionY;
  faceTowards(pet, directionX);
  setLed(pet, directionX != 0 || directionY != 0);
}

}  // namespace twinpet
