// Generated from shared/protocol/weather-messages.ts by `npm run gen`. Do not edit.
// The link's messages about the weather.
#pragma once

#include "generated/spec/weather.h"
#include "runtime/schema.h"

namespace twinpet {

// What the sender knows of the weather at a place. The receiver takes it if that is its own place, and it is newer.
struct WeatherMessage {
  int32_t latitude{};
  int32_t longitude{};
  Weather weather{};
  // Degrees Celsius.
  int32_t temperature{};
  int32_t ageMs{};
  // How the sender's last fetch went.
  FetchFault fault{};
};

template <>
struct Schema<WeatherMessage> {
  static constexpr int32_t kLongestBytes = 100;
  static constexpr int32_t kFieldCount = 6;
  static constexpr Array<int32_t, 9> kWeatherCodes = {{-1, 0, 1, 2, 3, 4, 5, 6, 7}};

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"latitude", Presence::kRequired}, -9000000, 9000000, /*decimals=*/5, Outside::kRefuse},
        record.latitude);
    visit(
        NumberField{{"longitude", Presence::kRequired}, -18000000, 18000000, /*decimals=*/5, Outside::kRefuse},
        record.longitude);
    visit(
        ChoiceField<Weather>{{"w", Presence::kRequired}, kWeatherCodes, Weather::kUnknown, Outside::kRefuse},
        record.weather);
    visit(NumberField{{"t", Presence::kRequired}, -999, 999, /*decimals=*/1, Outside::kRefuse}, record.temperature);
    visit(NumberField{{"ageMs", Presence::kRequired}, 0, 7200000, /*decimals=*/0, Outside::kClamp}, record.ageMs);
    visit(
        ChoiceField<FetchFault>{{"fault", Presence::kRequired}, {}, FetchFault::kUnreachable, Outside::kRefuse},
        record.fault);
  }
};

// The device asks the desktop to find a city.
struct FindCityMessage {
  // Repeated in the answers, so that those to an earlier search can be told.
  int32_t search{};
  Text<64> name{};
};

template <>
struct Schema<FindCityMessage> {
  static constexpr int32_t kLongestBytes = 415;
  static constexpr int32_t kFieldCount = 2;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"search", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.search);
    visit(TextField{{"name", Presence::kRequired}, /*secret=*/false, /*plain=*/false}, record.name);
  }
};

// A place that a search has found.
struct City {
  // With its region and country.
  Text<64> name{};
  int32_t latitude{};
  int32_t longitude{};
};

template <>
struct Schema<City> {
  static constexpr int32_t kLongestBytes = 439;
  static constexpr int32_t kFieldCount = 3;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"name", Presence::kRequired}, /*secret=*/false, /*plain=*/false}, record.name);
    visit(
        NumberField{{"latitude", Presence::kRequired}, -9000000, 9000000, /*decimals=*/5, Outside::kRefuse},
        record.latitude);
    visit(
        NumberField{{"longitude", Presence::kRequired}, -18000000, 18000000, /*decimals=*/5, Outside::kRefuse},
        record.longitude);
  }
};

// Names the search that a `city` belongs to, or that `searched` ends.
struct SearchMessage {
  int32_t search{};
  FetchFault fault{};
};

template <>
struct Schema<SearchMessage> {
  static constexpr int32_t kLongestBytes = 43;
  static constexpr int32_t kFieldCount = 2;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"search", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.search);
    visit(
        ChoiceField<FetchFault>{{"fault", Presence::kRequired}, {}, FetchFault::kUnreachable, Outside::kRefuse},
        record.fault);
  }
};

}  // namespace twinpet
