#pragma once

#include <optional>

#include "app/board.h"
#include "runtime/integer.h"

namespace twinpet::app {

// The battery's level. The voltage sags with every burst of Wi-Fi, so the readings are smoothed.
class Battery {
 public:
  void poll(int32_t elapsedMs) {
    dueInMs_ = maxOf(dueInMs_ - elapsedMs, 0);
    if (dueInMs_ > 0) return;
    dueInMs_ = kReadEveryMs;
    const int32_t reading = board::batteryPercent();
    if (reading < 0) return;
    sum_ = sum_ ? *sum_ - *sum_ / kReadings + reading : reading * kReadings;
  }

  [[nodiscard]] std::optional<int32_t> percent() const {
    if (!sum_) return std::nullopt;
    return *sum_ / kReadings;
  }

 private:
  static constexpr int32_t kReadEveryMs = 1000;
  static constexpr int32_t kReadings = 8;

  std::optional<int32_t> sum_;
  int32_t dueInMs_ = 0;
};

}  // namespace twinpet::app
