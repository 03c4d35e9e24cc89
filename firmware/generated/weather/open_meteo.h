// Generated from shared/weather/open-meteo.ts by `npm run gen`. Do not edit.
// What both platforms read of Open-Meteo's replies. Each schema is one flat object in a reply.
#pragma once

#include "generated/spec/weather.h"
#include "runtime/schema.h"

namespace twinpet {

inline constexpr int32_t kFetchTimeoutMs = 15'000;
inline constexpr int32_t kMaxReplyBytes = 262'144;
inline constexpr int32_t kMaxMatches = 10;

// The member of a forecast that is a `CURRENT_REPLY`.
inline constexpr std::string_view kCurrentKey = "current";
// The member of a search's reply that lists `PLACE_REPLY`s. It is left out if nothing matches.
inline constexpr std::string_view kResultsKey = "results";

// A forecast's outermost object.
struct ForecastReply {
  std::optional<int32_t> utcOffsetS{};
};

template <>
struct Schema<ForecastReply> {
  static constexpr int32_t kLongestBytes = 29;
  static constexpr int32_t kFieldCount = 1;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"utc_offset_seconds", Presence::kMayMiss}, -86400, 86400, /*decimals=*/0, Outside::kIgnore},
        record.utcOffsetS);
  }
};

// Both are required, so that the weather is never known without its temperature.
struct CurrentReply {
  int32_t temperature{};
  int32_t code{};
};

template <>
struct Schema<CurrentReply> {
  static constexpr int32_t kLongestBytes = 42;
  static constexpr int32_t kFieldCount = 2;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"temperature_2m", Presence::kRequired}, -999, 999, /*decimals=*/1, Outside::kRefuse},
        record.temperature);
    visit(NumberField{{"weather_code", Presence::kRequired}, 0, 99, /*decimals=*/0, Outside::kRefuse}, record.code);
  }
};

inline constexpr int32_t kPlaceNameBytes = 96;

struct PlaceReply {
  Text<96> name{};
  int32_t latitude{};
  int32_t longitude{};
  Text<96> region{};
  Text<96> country{};
};

template <>
struct Schema<PlaceReply> {
  static constexpr int32_t kLongestBytes = 1808;
  static constexpr int32_t kFieldCount = 5;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"name", Presence::kRequired}, /*secret=*/false, /*plain=*/false}, record.name);
    visit(
        NumberField{{"latitude", Presence::kRequired}, -9000000, 9000000, /*decimals=*/5, Outside::kRefuse},
        record.latitude);
    visit(
        NumberField{{"longitude", Presence::kRequired}, -18000000, 18000000, /*decimals=*/5, Outside::kRefuse},
        record.longitude);
    visit(TextField{{"admin1", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.region);
    visit(TextField{{"country", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.country);
  }
};

struct WmoCodes {
  Weather weather;
  Span<const int32_t> codes;
};

inline constexpr Array<int32_t, 1> kWmoTable0Codes = {{0}};

inline constexpr Array<int32_t, 2> kWmoTable1Codes = {{1, 2}};

inline constexpr Array<int32_t, 1> kWmoTable2Codes = {{3}};

inline constexpr Array<int32_t, 2> kWmoTable3Codes = {{45, 48}};

inline constexpr Array<int32_t, 5> kWmoTable4Codes = {{51, 53, 55, 56, 57}};

inline constexpr Array<int32_t, 8> kWmoTable5Codes = {{61, 63, 65, 66, 67, 80, 81, 82}};

inline constexpr Array<int32_t, 6> kWmoTable6Codes = {{71, 73, 75, 77, 85, 86}};

inline constexpr Array<int32_t, 3> kWmoTable7Codes = {{95, 96, 99}};

// Every WMO code that Open-Meteo gives. Freezing drizzle is drizzle, and showers are rain or snow.
inline constexpr Array<WmoCodes, 8> kWmoTable = {{
    {Weather::kClear, kWmoTable0Codes}, {Weather::kPartlyCloudy, kWmoTable1Codes},
    {Weather::kOvercast, kWmoTable2Codes}, {Weather::kFog, kWmoTable3Codes}, {Weather::kDrizzle, kWmoTable4Codes},
    {Weather::kRain, kWmoTable5Codes}, {Weather::kSnow, kWmoTable6Codes}, {Weather::kThunder, kWmoTable7Codes}
}};

}  // namespace twinpet
