#include "app/storage/config.h"

namespace twinpet::app {

void Config::load(Writer& log) {
  syncedSettings.load(log);
  storedNetwork_.load(network, log);
  storedPreferences_.load(preferences, log);
  storedPairing_.load(pairing, log);
  syncedWeather.load(log);
}

bool Config::editSettings(const Settings& changed) { return note(syncedSettings.edit(changed)); }

bool Config::saveNetwork(const Network& changed) { return note(storedNetwork_.save(network, changed)); }

bool Config::savePreferences(const Preferences& changed) { return note(storedPreferences_.save(preferences, changed)); }

bool Config::savePairing(const Pairing& changed) { return note(storedPairing_.save(pairing, changed)); }

bool Config::editWeather(const WeatherSettings& changed) { return note(syncedWeather.edit(changed)); }

bool Config::reset() {
  // The secrets go first, in case the power fails.
  const bool isErased = storedPairing_.erase(pairing) && storedNetwork_.erase(network) &&
                        storedPreferences_.erase(preferences) && syncedSettings.erase() && syncedWeather.erase();
  return note(isErased ? Saving::kSaved : Saving::kRefused);
}

std::string_view Config::refusal() const {
  if (lastSaving_ == Saving::kNewerVersion) return "newer firmware stored this; flash that again, or reset in SETUP";
  return "the storage refused the change";
}

void Config::report(Saving saving, Writer& log) {
  if (!note(saving)) log.put("error: ").put(refusal()).put('\n');
}

bool Config::note(Saving saving) {
  lastSaving_ = saving;
  return isKept(saving);
}

}  // namespace twinpet::app
