#pragma once

#include "app/board.h"
#include "runtime/integer.h"

namespace twinpet::app {

// Dims to a quarter while the device rests, but never so far that it seems to be off.
class Backlight {
 public:
  void poll(int32_t brightness, bool isResting) {
    const int32_t percent = isResting ? maxOf(brightness / 4, kDimmestPercent) : brightness;
    if (percent != percent_) board::setBacklight(percent);
    percent_ = percent;
  }

 private:
  static constexpr int32_t kDimmestPercent = 5;

  int32_t percent_ = 0;
};

}  // namespace twinpet::app
