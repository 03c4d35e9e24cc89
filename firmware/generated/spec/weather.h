// Generated from shared/spec/weather.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

enum class Accessory : uint8_t {kNone, kSunglasses, kHat, kScarf, kUmbrella};

template <>
struct Words<Accessory> {
  static constexpr std::string_view kNames[] = {"none", "sunglasses", "hat", "scarf", "umbrella"};
};

enum class Weather : uint8_t {kUnknown, kClear, kPartlyCloudy, kOvercast, kFog, kDrizzle, kRain, kSnow, kThunder};

template <>
struct Words<Weather> {
  static constexpr std::string_view kNames[] = {
      "unknown", "clear", "partly cloudy", "overcast", "fog", "drizzle", "rain", "snow", "thunder"
  };
};

inline constexpr auto kWeathers = everyWord<Weather>();

// As the wire writes them.
inline constexpr EnumMap<Weather, int32_t> kWeatherCodes = {{
    /*unknown=*/-1,
    /*clear=*/0,
    /*partly cloudy=*/1,
    /*overcast=*/2,
    /*fog=*/3,
    /*drizzle=*/4,
    /*rain=*/5,
    /*snow=*/6,
    /*thunder=*/7
}};

// Weather that nobody has confirmed for this long becomes unknown.
inline constexpr int32_t kWeatherKeepsMs = 2 * 60 * 60 * 1000;

inline constexpr auto kAccessories = everyWord<Accessory>();

inline constexpr EnumMap<Weather, Accessory> kAccessoryFor = {{
    /*unknown=*/Accessory::kNone,
    /*clear=*/Accessory::kSunglasses,
    /*partly cloudy=*/Accessory::kSunglasses,
    /*overcast=*/Accessory::kScarf,
    /*fog=*/Accessory::kScarf,
    /*drizzle=*/Accessory::kUmbrella,
    /*rain=*/Accessory::kUmbrella,
    /*snow=*/Accessory::kHat,
    /*thunder=*/Accessory::kUmbrella
}};

}  // namespace twinpet
