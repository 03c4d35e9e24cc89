#pragma once

#include "app/storage/synced.h"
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
  // The desktop has these two as well.
  Synced<Settings> syncedSettings{settings, "settings", "setting-edits"};
  Synced<WeatherSettings, kKeysOfCity> syncedWeather{weather, "weather", "weather-edits"};

  void load(Writer& log);

  // If one of these is false, nothing has changed.
  bool editSettings(const Settings& changed) { return note(syncedSettings.edit(changed)); }
  bool saveNetwork(const Network& changed) { return note(storedNetwork_.save(network, changed)); }
  bool savePreferences(const Preferences& changed) { return note(storedPreferences_.save(preferences, changed)); }
  bool savePairing(const Pairing& changed) { return note(storedPairing_.save(pairing, changed)); }
  // Only for weather_sync.h, through which every such change goes.
  bool editWeather(const WeatherSettings& changed) { return note(syncedWeather.edit(changed)); }
  // Empties every record, even one from newer firmware.
  bool reset();

  // How the latest of those went.
  [[nodiscard]] Saving lastSaving() const { return lastSaving_; }
  // Why it failed, for the console.
  [[nodiscard]] std::string_view refusal() const;
  // These log a failure that no screen is waiting to show. The first takes what a save has returned, and passes it on.
  bool report(bool isSaved, Writer& log) const;
  void report(Saving saving, Writer& log) { report(note(saving), log); }

 private:
  bool note(Saving saving);

  Stored<Network> storedNetwork_{"network"};
  Stored<Preferences> storedPreferences_{"preferences"};
  Stored<Pairing> storedPairing_{"pairing"};
  Saving lastSaving_ = Saving::kUnchanged;
};

}  // namespace twinpet::app
