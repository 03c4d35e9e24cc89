#pragma once

#include "app/console/improv_packet.h"
#include "app/device.h"

namespace twinpet::app {

// Gathers lines, and Improv packets, from the serial port. It echoes nothing, since a line may hold a password.
class Console {
 public:
  // Runs at most one command, so that a flood of input cannot hold up the loop.
  void poll(Device& device, int32_t elapsedMs);

 private:
  // Each returns whether the byte ended a command.
  bool take(Device& device, int32_t byte);
  bool takeText(Device& device, int32_t byte);
  void erase();
  void clearLine();

  Array<char, kMaxMessageBytes> line_{};
  int32_t length_ = 0;
  bool isTooLong_ = false;
  ImprovReader packets_;
};

}  // namespace twinpet::app
