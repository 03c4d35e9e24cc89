#pragma once

#include "generated/spec/screen.h"
#include "runtime/array.h"

namespace twinpet::app {

struct Device;

// Sends the screen over the serial port, a row in each tick, while the picture holds still.
class Screenshot {
 public:
  void begin() {
    nextRow_ = 0;
    stalledMs_ = 0;
  }

  // False once there is nothing left to send, or nobody is reading.
  bool poll(Device& device, Span<const uint16_t> pixels, int32_t elapsedMs);

 private:
  int32_t nextRow_ = kScreenHeight;
  int32_t stalledMs_ = 0;
};

}  // namespace twinpet::app
