// Generated from shared/protocol/steering.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/pet.h"
#include "generated/protocol/beacon.h"
#include "runtime/runtime.h"

namespace twinpet {

// A number that differs between two packets if an arrow key has moved the pet between them.
class Steering {
 public:
  void poll(const Pet& pet);
  int32_t take();

 private:
  int32_t count_ = 0;
  bool wasLed_ = false;
  bool hasMoved_ = false;
};

// Once a tick. Keys that were held on the last tick have moved the pet on this one.
inline void Steering::poll(const Pet& pet) {
  hasMoved_ = hasMoved_ || wasLed_;
  wasLed_ = pet.led;
}

inline int32_t Steering::take() {
  if (hasMoved_) count_ = (count_ + 1) & kLastSteering;
  hasMoved_ = false;
  return count_;
}

}  // namespace twinpet
