#pragma once

#include "generated/pet/pet.h"
#include "generated/protocol/beacon.h"

namespace twinpet::app {

// A number that differs between two packets if an arrow key has moved the pet between them.
class Steering {
 public:
  // Once a tick. Keys that were held on the last tick have moved the pet on this one.
  void poll(const Pet& pet) {
    hasMoved_ = hasMoved_ || wasLed_;
    wasLed_ = pet.led;
  }

  int32_t take() {
    if (hasMoved_) count_ = (count_ + 1) & kLastSteering;
    hasMoved_ = false;
    return count_;
  }

 private:
  int32_t count_ = 0;
  bool wasLed_ = false;
  bool hasMoved_ = false;
};

}  // namespace twinpet::app
