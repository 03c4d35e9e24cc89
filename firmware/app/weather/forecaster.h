#pragma once

#include <optional>

#include "generated/weather/outlook.h"
#include "runtime/writer.h"

namespace twinpet::app {

struct Device;

// Keeps the weather, and fetches it and the time while the device is on Wi-Fi and no desktop does.
class Forecaster {
 public:
  void poll(Device& device, int32_t elapsedMs);
  // Forgets all that it knew, after a change of city or service.
  void restart(Device& device);
  void hear(const WeatherSettings& settings, const WeatherMessage& message);

  [[nodiscard]] const Outlook& outlook() const { return outlook_; }
  // Why there is no newer weather.
  [[nodiscard]] FetchFault fault(const Device& device) const;
  // True for some seconds after the weather has changed.
  [[nodiscard]] bool isNews() const { return newsForMs_ > 0; }
  void describe(const Device& device, Writer& out) const;

 private:
  void ask(Device& device);
  void read(Device& device, int32_t elapsedMs);
  void keepTime(Device& device);

  Outlook outlook_ = newOutlook();
  std::optional<CurrentReply> current_;
  FetchFault desktopsFault_ = FetchFault::kNone;
  Weather announced_ = Weather::kUnknown;
  int32_t newsForMs_ = 0;
  bool isSyncingTime_ = false;
  // The city's, from a forecast, until the clock has been set by it.
  std::optional<int32_t> utcOffsetS_;
};

}  // namespace twinpet::app
