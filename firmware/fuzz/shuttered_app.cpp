// The app, with a screen that is drawn only while the fuzzer looks: one frame costs as much as fifty inputs.
#include "app/screen/screen.h"
#include "fuzz/device.h"

namespace twinpet::app {

struct ShutteredScreen : Screen {
  void poll(Device& device, int32_t elapsedMs) {
    if (fuzz::isLooking) Screen::poll(device, elapsedMs);
  }
};

}  // namespace twinpet::app

// NOLINTBEGIN(readability-identifier-naming, bugprone-suspicious-include)
#define Screen ShutteredScreen
#include "app/app.cpp"
#undef Screen
// NOLINTEND(readability-identifier-naming, bugprone-suspicious-include)
