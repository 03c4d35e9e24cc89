#pragma once

#include "app/device.h"

namespace twinpet::app {

// Gathers lines from the serial port. It echoes nothing, since a line may hold a password.
class Console {
 public:
  // Runs at most one command, so that a flood of input cannot hold up the loop.
  void poll(Device& device);

 private:
  void erase();

  Array<char, 160> line_{};
  int32_t length_ = 0;
  bool isTooLong_ = false;
};

}  // namespace twinpet::app
