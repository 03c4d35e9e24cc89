#pragma once

#include "generated/spec/weather_settings.h"

namespace twinpet::app {

struct Device;

// The weather's settings follow the desktop, but for what the owner has changed on the device. That goes to the
// desktop instead, however long the two have been apart.
class WeatherSync {
 public:
  // The owner's change. If this is false, the settings are as they were.
  bool edit(Device& device, const WeatherSettings& changed);
  // Puts the owner's changes into `theirs`, and takes the result.
  void follow(Device& device, WeatherSettings& theirs);
  void poll(Device& device);
  void hangUp() { isServed_ = false; }

  // A desktop is there that fetches for both. One of an older release does not.
  [[nodiscard]] bool isServed() const { return isServed_; }

 private:
  bool isServed_ = false;
  bool owesEdits_ = false;
  bool owesWeather_ = false;
};

}  // namespace twinpet::app
