#include "app/system/clock.h"

#include "generated/spec/limits.h"

namespace twinpet::app {

void Clock::advance(int32_t elapsedMs) {
  if (msOfDay_) msOfDay_ = (*msOfDay_ + elapsedMs % kDayMs) % kDayMs;
}

std::optional<int32_t> Clock::minuteOfDay() const {
  if (!msOfDay_) return std::nullopt;
  return *msOfDay_ / kMinuteMs;
}

std::optional<int32_t> parseTimeOfDay(std::string_view text) {
  constexpr std::string_view kLatest = "29:59:59";
  if (text.size() != 5 && text.size() != kLatest.size()) return std::nullopt;
  for (size_t at = 0; at < text.size(); ++at) {
    const char least = kLatest[at] == ':' ? ':' : '0';
    if (text[at] < least || text[at] > kLatest[at]) return std::nullopt;
  }
  const auto partAt = [&](size_t at) { return at < text.size() ? (text[at] - '0') * 10 + text[at + 1] - '0' : 0; };
  const int32_t msOfDay = (partAt(0) * 60 + partAt(3)) * kMinuteMs + partAt(6) * 1000;
  if (msOfDay >= kDayMs) return std::nullopt;
  return msOfDay;
}

}  // namespace twinpet::app
