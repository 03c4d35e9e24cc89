// Generated from shared/spec/weather.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

enum class Weather : uint8_t {kUnknown, kClear, kPartlyCloudy, kOvercast, kFog, kDrizzle, kRain, kSnow, kThunder};

template <>
struct Words<Weather> {
  static constexpr std::string_view kNames[] = {
      "unknown", "clear", "partly cloudy", "overcast", "fog", "drizzle", "rain", "snow", "thunder"
  };
};

inline constexpr auto kWeathers = everyWord<Weather>();

// Weather that nobody has confirmed for this long becomes unknown.
inline constexpr int32_t kWeatherKeepsMs = 2 * 60 * 60 * 1000;

}  // namespace twinpet
