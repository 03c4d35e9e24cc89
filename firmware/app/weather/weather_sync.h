#pragma once

#include "generated/spec/weather_settings.h"

namespace twinpet::app {

struct Device;

// The owner's change. If this is false, the settings are as they were.
bool editWeather(Device& device, const WeatherSettings& changed);

// Takes the weather's settings from the desktop, and answers with the weather that is known here.
class WeatherSync {
 public:
  void follow(Device& device, WeatherSettings& theirs);
  void poll(Device& device);
  void hangUp() { isServed_ = false; }

  // A desktop is there that fetches for both. One of an older release does not.
  [[nodiscard]] bool isServed() const { return isServed_; }

 private:
  bool isServed_ = false;
  bool owesWeather_ = false;
};

}  // namespace twinpet::app
