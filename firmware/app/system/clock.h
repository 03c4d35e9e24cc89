#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace twinpet::app {

// The time of day. The board keeps none, so it is unknown until someone sets it.
class Clock {
 public:
  void set(int32_t msOfDay) { msOfDay_ = msOfDay; }
  void advance(int32_t elapsedMs);

  [[nodiscard]] std::optional<int32_t> minuteOfDay() const;

 private:
  std::optional<int32_t> msOfDay_;
};

// Reads `HH:MM` or `HH:MM:SS`, as milliseconds since midnight.
std::optional<int32_t> parseTimeOfDay(std::string_view text);

}  // namespace twinpet::app
