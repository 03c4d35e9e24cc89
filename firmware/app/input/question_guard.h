#pragma once

#include "generated/ui/guard.h"

namespace twinpet::app {

struct Device;

// The one guard for whatever the screen asks. It starts again whenever that is something else than before.
class QuestionGuard {
 public:
  // In every tick, before the keys are given out.
  void poll(const Device& device, int32_t elapsedMs);
  // A frame has gone to the display.
  void noteFrame(const Device& device);

  [[nodiscard]] bool takesKeys() const { return question_ == 0 || takesInput(guard_); }
  [[nodiscard]] bool awaitsFrame() const { return question_ != 0 && !isDrawn_; }

 private:
  void follow(const Device& device);

  int32_t question_ = 0;
  Guard guard_ = newGuard();
  bool isDrawn_ = false;
};

}  // namespace twinpet::app
