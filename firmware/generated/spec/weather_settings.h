// Generated from shared/spec/weather-settings.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

enum class TemperatureUnit : uint8_t {kC, kF};

template <>
struct Words<TemperatureUnit> {
  static constexpr std::string_view kNames[] = {"C", "F"};
};

inline constexpr auto kTemperatureUnits = everyWord<TemperatureUnit>();

inline constexpr int32_t kMaxCityBytes = 64;
inline constexpr int32_t kMaxServiceUrlBytes = 128;

// Coordinates count in hundred-thousandths of a degree, as the geocoder gives them.
inline constexpr int32_t kCoordinateDecimals = 5;
inline constexpr int32_t kPole = 9'000'000;
inline constexpr int32_t kDateLine = 18'000'000;

// The first so many keys change together.
inline constexpr int32_t kKeysOfCity = 3;

// Where the weather is taken from. Each body keeps its own copy.
struct WeatherSettings {
  // The city, with its region and country. While it is empty, nothing is fetched.
  Text<64> city{};
  // Degrees north. Setting a city sets it.
  int32_t latitude = 0;
  // Degrees east, likewise.
  int32_t longitude = 0;
  // Celsius or Fahrenheit, on screen. Packets and JSON always hold Celsius.
  TemperatureUnit unit = TemperatureUnit::kC;
  // The whole address of the forecast endpoint.
  Text<128> forecastUrl{"https://api.open-meteo.com/v1/forecast"};
  // The whole address of the endpoint that finds cities.
  Text<128> geocodingUrl{"https://geocoding-api.open-meteo.com/v1/search"};
};

template <>
struct Schema<WeatherSettings> {
  static constexpr int32_t kLongestBytes = 789;
  static constexpr int32_t kFieldCount = 6;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"weather.city", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.city);
    visit(
        NumberField{{"weather.latitude", Presence::kMayMiss}, -9000000, 9000000, /*decimals=*/5, Outside::kRefuse},
        record.latitude);
    visit(
        NumberField{{"weather.longitude", Presence::kMayMiss}, -18000000, 18000000, /*decimals=*/5, Outside::kRefuse},
        record.longitude);
    visit(ChoiceField<TemperatureUnit>{{"weather.unit", Presence::kMayMiss}, {}, {}, Outside::kRefuse}, record.unit);
    visit(
        TextField{{"weather.forecastUrl", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true}, record.forecastUrl);
    visit(
        TextField{{"weather.geocodingUrl", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true},
        record.geocodingUrl);
  }
};

}  // namespace twinpet
