#include "app/config.h"

namespace twinpet::app {

void Config::load(Writer& log) {
  storedSettings_.load(settings, log);
  storedNetwork_.load(network, log);
  storedPreferences_.load(preferences, log);
  storedPairing_.load(pairing, log);
  storedWeather_.load(weather, log);
  storedWeatherEdits_.load(weatherEdits, log);
}

bool Config::saveSettings(const Settings& changed) { return note(storedSettings_.save(settings, changed)); }

bool Config::editSettings(const Settings& changed) {
  if (!saveSettings(changed)) return false;
  if (lastSaving_ == Saving::kSaved) ++settingsEdits;
  return true;
}

bool Config::saveNetwork(const Network& changed) { return note(storedNetwork_.save(network, changed)); }

bool Config::savePreferences(const Preferences& changed) { return note(storedPreferences_.save(preferences, changed)); }

bool Config::savePairing(const Pairing& changed) { return note(storedPairing_.save(pairing, changed)); }

bool Config::saveWeather(const WeatherSettings& changed) { return note(storedWeather_.save(weather, changed)); }

bool Config::saveWeatherEdits(const WeatherEdits& changed) {
  return note(storedWeatherEdits_.save(weatherEdits, changed));
}

bool Config::reset() {
  // The secrets go first, in case the power fails.
  const bool isErased = storedPairing_.erase(pairing) && storedNetwork_.erase(network) &&
                        storedPreferences_.erase(preferences) && storedSettings_.erase(settings) &&
                        storedWeather_.erase(weather) && storedWeatherEdits_.erase(weatherEdits);
  return note(isErased ? Saving::kSaved : Saving::kRefused);
}

std::string_view Config::refusal() const {
  if (lastSaving_ == Saving::kNewerVersion) return "newer firmware stored this; flash that again, or reset in SETUP";
  return "the storage refused the change";
}

bool Config::note(Saving saving) {
  lastSaving_ = saving;
  return isKept(saving);
}

}  // namespace twinpet::app
