// Generated from shared/device/battery.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kBatteryEveryMs = 1000;
inline constexpr int32_t kBatteryReadings = 8;

// The battery's level. The voltage sags with every burst of Wi-Fi, so the readings are smoothed.
class Battery {
 public:
  std::optional<int32_t> percent() const;
  bool poll(int32_t elapsedMs);
  void add(int32_t reading);

 private:
  std::optional<int32_t> sum_{};
  int32_t dueInMs_ = 0;
};

inline std::optional<int32_t> Battery::percent() const {
  return !sum_.has_value() ? std::nullopt : std::optional<int32_t>(*sum_ / kBatteryReadings);
}

// Says whether it is time for a reading.
inline bool Battery::poll(int32_t elapsedMs) {
  const bool isDue = elapsedMs >= dueInMs_;
  dueInMs_ = isDue ? kBatteryEveryMs : dueInMs_ - elapsedMs;
  return isDue;
}

// A negative reading means that the board cannot tell.
inline void Battery::add(int32_t reading) {
  if (reading < 0) return;
  const int32_t sum = sum_.has_value() ? *sum_ : reading * kBatteryReadings;
  sum_ = sum - sum / kBatteryReadings + reading;
}

}  // namespace twinpet
