#pragma once

#include "app/device.h"
#include "generated/draw/easel.h"
#include "generated/pet/look.h"
#include "generated/spec/screen.h"

namespace twinpet::app {

// Draws the frame, but only when it would differ: sending one to the display takes 13 ms.
class Screen {
 public:
  void poll(const Device& device, int32_t elapsedMs);

 private:
  struct Shown {
    Look look;
    int32_t left;
    int32_t top;
    bool isOnline;
  };

  void draw(const Shown& shown);

  Array<uint16_t, kScreenWidth * kScreenHeight> pixels_{};
  Easel easel_ = newEasel();
  std::optional<Shown> shown_;
  int32_t restForMs_ = 0;
};

}  // namespace twinpet::app
