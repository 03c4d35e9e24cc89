#include "app/storage/config.h"

namespace twinpet::app {

void Config::load(Writer& log) {
  syncedSettings.load(log);
  storedNetwork_.load(network, log);
  storedPreferences_.load(preferences, log);
  storedPairing_.load(pairing, log);
  syncedWeather.load(log);
}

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

bool Config::report(bool isSaved, Writer& log) const {
  if (!isSaved) log.put("error: ").put(refusal()).put('\n');
  return isSaved;
}

bool Config::note(Saving saving) {
  lastSaving_ = saving;
  return isKept(saving);
}

}  // namespace twinpet::app
