// The app, with a screen that is drawn only while the fuzzer looks: one frame costs as much as fifty inputs.
#include "app/screen/screen.h"
#include "fuzz/device.h"

namespace twinpet::app {

struct ShutteredScreen : Screen {
  template <typename... Arguments>
  bool poll(Arguments&&... arguments) {
    return fuzz::isLooking && Screen::poll(arguments...);
  }
};

}  // namespace twinpet::app

// NOLINTBEGIN(readability-identifier-naming, bugprone-suspicious-include)
#define Screen ShutteredScreen
#include "app/app.cpp"
#undef Screen
// NOLINTEND(readability-identifier-naming, bugprone-suspicious-include)
