// Generated from shared/screens/view.ts by `npm run gen`. Do not edit.
// All that the screens know of the device. The firmware makes a view afresh for each use, and only lends its strings.
#pragma once

#include "generated/protocol/weather_messages.h"
#include "generated/screens/character_view.h"
#include "generated/screens/motions/motions_view.h"
#include "generated/spec/preferences.h"
#include "generated/spec/settings.h"
#include "generated/spec/weather.h"
#include "generated/spec/weather_settings.h"
#include "generated/spec/wifi.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class WifiStatus : uint8_t {kOffline, kJoining, kOnline};

template <>
struct Words<WifiStatus> {
  static constexpr std::string_view kNames[] = {"offline", "joining", "online"};
};

struct WifiView {
  WifiStatus status;
  // The network that is joined, or was tried last.
  std::string_view ssid;
  // With its first part in the top byte.
  int32_t address;
  // The name in each place, which is empty if the place is free.
  List<std::string_view, kSavedPlaces> saved;
  // The address that also gets the beacon.
  std::string_view target;
  bool isScanning;
  Span<const NearbyNetwork> nearby;
  // A network is being tried, and will be saved if it can be joined.
  bool isOnTrial;
  JoinFault trialFault;
  // Why no saved network could be joined, and which one that was.
  JoinFault fault;
  std::string_view failedSsid;
  bool isFaultNews;
};

struct WeatherView {
  // Empty while the weather is turned off.
  std::string_view city;
  TemperatureUnit unit;
  Weather outside;
  // Tenths of a degree Celsius.
  int32_t temperature;
  FetchFault fault;
  // It has changed within the last seconds.
  bool isNews;
};

struct SearchView {
  std::string_view name;
  bool isRunning;
  FetchFault fault;
  Span<const City> matches;
};

struct View {
  Language language;
  // Empty if the pet goes by its character's name.
  std::string_view name;
  bool hasSound;
  bool doNotDisturb;
  Preferences preferences;
  bool isAsleep;
  int32_t waitingSessions;
  int32_t runningSessions;
  bool isPaired;
  bool isLinked;
  // The desktop has acknowledged all that was sent.
  bool isOutboxEmpty;
  // Drawn at random on each start.
  int32_t boot;
  std::optional<int32_t> minuteOfDay;
  std::optional<int32_t> batteryPercent;
  // How much has come of a character that is on its way.
  std::optional<int32_t> arrivedPercent;
  CharacterView character;
  WifiView wifi;
  WeatherView weather;
  SearchView search;
  MotionsView motions;
};

}  // namespace twinpet
