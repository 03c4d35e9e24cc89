#pragma once

#include "generated/protocol/messages.h"

namespace twinpet::app {

struct Device;

// While it is on, tells the serial port of each event, and of each new state with the row that won.
class Trace {
 public:
  // It begins with the sessions that are in mid-turn, so that a recording of it can be played back.
  void turnOn(Device& device);
  void turnOff() { atMs_.reset(); }

  void advance(int32_t elapsedMs);
  void noteEvent(Device& device, PetEvent event, int32_t session);
  void noteState(Device& device);

 private:
  std::optional<int32_t> atMs_;
  std::optional<State> state_;
};

}  // namespace twinpet::app
