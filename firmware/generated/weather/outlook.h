// Generated from shared/weather/outlook.ts by `npm run gen`. Do not edit.
// What a platform knows of the weather, and when it will ask again. It fetches nothing itself.
#pragma once

#include "generated/protocol/beacon.h"
#include "generated/protocol/weather_messages.h"
#include "generated/spec/weather.h"
#include "generated/spec/weather_settings.h"
#include "generated/weather/open_meteo.h"
#include "runtime/runtime.h"

namespace twinpet {

// By then the shortest first wait has passed the longest.
inline constexpr int32_t kMostDoublings = 6;

struct Outlook {
  Weather weather;
  // Tenths of a degree Celsius. It means nothing while the weather is unknown.
  int32_t temperature;
  int32_t ageMs;
  int32_t dueInMs;
  // How the last fetch went.
  FetchFault fault;
  // How many have failed in a row.
  int32_t failures;
};

inline Outlook newOutlook() {
  return {
      /*weather=*/Weather::kUnknown,
      /*temperature=*/0,
      /*ageMs=*/kWeatherKeepsMs,
      /*dueInMs=*/0,
      /*fault=*/FetchFault::kNone,
      /*failures=*/0
  };
}

inline bool isWeatherStale(int32_t ageMs) { return ageMs >= kWeatherKeepsMs; }

inline void ageOutlook(Outlook& outlook, int32_t elapsedMs) {
  outlook.ageMs += minOf(elapsedMs, kWeatherKeepsMs - outlook.ageMs);
  outlook.dueInMs = maxOf(outlook.dueInMs - elapsedMs, 0);
  if (isWeatherStale(outlook.ageMs)) outlook.weather = Weather::kUnknown;
}

inline bool isFetchDue(const Outlook& outlook, const WeatherSettings& settings) {
  return settings.city.length() > 0 && outlook.dueInMs == 0;
}

inline Weather weatherOfCode(int32_t wmoCode) {
  return js::find(kWmoTable, [&](const WmoCodes& row) { return js::includes(row.codes, wmoCode); }).has_value()
      ? js::find(kWmoTable, [&](const WmoCodes& row) { return js::includes(row.codes, wmoCode); })->weather
      : Weather::kUnknown;
}

inline FetchFault faultOfStatus(int32_t httpStatus) {
  if (httpStatus == 200) return FetchFault::kNone;
  if (httpStatus == 429) return FetchFault::kBusy;
  return httpStatus >= 300 && httpStatus < 500 ? FetchFault::kRefused : FetchFault::kUnreachable;
}

// The last weather stays, until it is stale.
inline void noteFetchFault(Outlook& outlook, FetchFault fault) {
  outlook.fault = fault;
  outlook.dueInMs = minOf(
      wrapMul(kFirstRetryMs[fault], 1 << minOf(outlook.failures, kMostDoublings)), kLongestRetryMs);
  ++outlook.failures;
}

inline void noteForecast(Outlook& outlook, const CurrentReply& current) {
  const Weather weather = weatherOfCode(current.code);
  if (weather == Weather::kUnknown) {
    noteFetchFault(outlook, FetchFault::kGarbled);
    return;
  }
  outlook.weather = weather;
  outlook.temperature = current.temperature;
  outlook.ageMs = 0;
  outlook.dueInMs = kWeatherEveryMs;
  outlook.fault = FetchFault::kNone;
  outlook.failures = 0;
}

// Whether what was fetched under the former settings, or is being fetched, no longer counts.
inline bool outdatesOutlook(const WeatherSettings& former, const WeatherSettings& settings) {
  const bool hasMoved = former.latitude != settings.latitude || former.longitude != settings.longitude;
  const bool wasSwitched = (former.city.length() == 0) != (settings.city.length() == 0);
  return hasMoved || wasSwitched || !(former.forecastUrl.view() == settings.forecastUrl.view());
}

inline WeatherMessage weatherMessageOf(const Outlook& outlook, const WeatherSettings& settings) {
  return {settings.latitude, settings.longitude, outlook.weather, outlook.temperature, outlook.ageMs, outlook.fault};
}

inline bool isAboutCity(const WeatherMessage& message, const WeatherSettings& settings) {
  return settings.city.length() > 0 &&
      message.latitude == settings.latitude &&
      message.longitude == settings.longitude;
}

// Takes the other platform's weather if it is newer. A back-off that is under way is not cut short.
inline void hearWeather(Outlook& outlook, const WeatherSettings& settings, const WeatherMessage& message) {
  if (!isAboutCity(message, settings) || message.weather == Weather::kUnknown || message.ageMs >= outlook.ageMs)
    return;
  outlook.weather = message.weather;
  outlook.temperature = message.temperature;
  outlook.ageMs = message.ageMs;
  outlook.dueInMs = maxOf(kWeatherEveryMs - message.ageMs, outlook.dueInMs);
  outlook.fault = FetchFault::kNone;
}

inline void addWeather(Beacon& beacon, const Outlook& outlook) {
  if (outlook.weather == Weather::kUnknown) return;
  beacon.weather = outlook.weather;
  beacon.temperature = outlook.temperature;
}

}  // namespace twinpet
