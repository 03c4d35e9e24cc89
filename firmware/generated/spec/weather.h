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

inline constexpr int32_t kWeatherEveryMs = 15 * 60 * 1000;

// Why the weather service has given nothing. `busy` is 429, `refused` any other 4xx, and `garbled` a reply of no use.
enum class FetchFault : uint8_t {kNone, kOffline, kUnreachable, kBusy, kRefused, kGarbled};

template <>
struct Words<FetchFault> {
  static constexpr std::string_view kNames[] = {"none", "offline", "unreachable", "busy", "refused", "garbled"};
};

inline constexpr auto kFetchFaults = everyWord<FetchFault>();

// The wait after a first failure. It doubles with each further one, up to `LONGEST_RETRY_MS`.
inline constexpr EnumMap<FetchFault, int32_t> kFirstRetryMs = {{
    /*none=*/kWeatherEveryMs,
    /*offline=*/30'000,
    /*unreachable=*/30'000,
    /*busy=*/kWeatherEveryMs,
    /*refused=*/kWeatherEveryMs,
    /*garbled=*/60'000
}};
inline constexpr int32_t kLongestRetryMs = 2 * kWeatherEveryMs;

// The weather that the sky shows and the pet dresses for: a preview while there is one, and else the real one.
inline Weather shownWeather(std::optional<Weather> preview, Weather outside) {
  return !preview.has_value() || preview == Weather::kUnknown ? outside : *preview;
}

enum class Accessory : uint8_t {kNone, kSunglasses, kHat, kScarf, kUmbrella};

template <>
struct Words<Accessory> {
  static constexpr std::string_view kNames[] = {"none", "sunglasses", "hat", "scarf", "umbrella"};
};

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
