#pragma once

#include "app/storage/stored.h"
#include "generated/spec/network.h"
#include "generated/spec/pairing.h"
#include "generated/spec/preferences.h"
#include "generated/spec/settings.h"
#include "generated/spec/weather_settings.h"

namespace twinpet::app {

// What the device keeps across restarts. To change a record, save a changed copy of it.
class Config {
 public:
  Settings settings;
  Network network;
  Preferences preferences;
  Pairing pairing;
  WeatherSettings weather;
  WeatherEdits weatherEdits;
  // Goes up whenever `settings` is changed on the device itself.
  int32_t settingsEdits = 0;

  void load(Writer& log);

  // If one of these is false, nothing has changed.
  bool saveSettings(const Settings& changed);
  // As `saveSettings`, but counted in `settingsEdits`.
  bool editSettings(const Settings& changed);
  bool saveNetwork(const Network& changed);
  bool savePreferences(const Preferences& changed);
  bool savePairing(const Pairing& changed);
  // Only for weather_sync.h, through which every such change goes.
  bool saveWeather(const WeatherSettings& changed);
  bool saveWeatherEdits(const WeatherEdits& changed);
  // Empties every record, even one from newer firmware.
  bool reset();

  // How the latest of those went.
  [[nodiscard]] Saving lastSaving() const { return lastSaving_; }
  // Why it failed, for the console.
  [[nodiscard]] std::string_view refusal() const;

 private:
  bool note(Saving saving);

  Stored<Settings> storedSettings_{"settings"};
  Stored<Network> storedNetwork_{"network"};
  Stored<Preferences> storedPreferences_{"preferences"};
  Stored<Pairing> storedPairing_{"pairing"};
  Stored<WeatherSettings> storedWeather_{"weather"};
  Stored<WeatherEdits> storedWeatherEdits_{"weather-edits"};
  Saving lastSaving_ = Saving::kUnchanged;
};

}  // namespace twinpet::app
