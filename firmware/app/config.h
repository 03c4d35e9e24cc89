#pragma once

#include "generated/spec/network.h"
#include "generated/spec/settings.h"
#include "runtime/writer.h"

namespace twinpet::app {

// What the device keeps across restarts: two JSON records in the board's storage.
struct Config {
  enum class Change : uint8_t { kNone, kSettings, kNetwork };

  Settings settings;
  Network network;

  // A record that cannot be read is reported and left as it is, and the defaults stand in.
  void load(Writer& log);
  // Writes one key, or with an empty key all of them. Secrets are never written.
  void show(std::string_view key, Writer& out) const;
  // Checks a typed value, stores it, and says which record changed. Any fault is written to `out`.
  Change set(std::string_view key, std::string_view value, Writer& out);
};

}  // namespace twinpet::app
