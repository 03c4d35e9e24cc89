// The stored records as the console's `config` sees them. The pairing is not among them.
#pragma once

#include "app/storage/config.h"

namespace twinpet::app {

struct Device;

// Writes one key, or with an empty key all of them. Secrets are never written.
void showConfig(const Config& config, std::string_view key, Writer& out);
// Checks a typed value and stores it. Any fault is written to `out`.
bool setConfig(Config& config, std::string_view key, std::string_view value, Writer& out);
// The same for a key under `weather`. A city is looked up first, so that is false, and answered later.
bool setWeatherConfig(Device& device, std::string_view key, std::string_view value, Writer& out);

}  // namespace twinpet::app
