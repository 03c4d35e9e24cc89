// Generated from shared/device/saved-networks.ts by `npm run gen`. Do not edit.
// The two saved networks of a `Network` record, by their place: 0 or 1.
#pragma once

#include "generated/spec/network.h"
#include "generated/spec/wifi.h"
#include "runtime/runtime.h"

namespace twinpet {

struct Credentials {
  Text<kMaxSsidBytes> ssid;
  Text<kMaxPasswordBytes> password;
};

inline Credentials savedCredentials(const Network& network, int32_t place) {
  if (place == 0) return {network.ssid, network.password};
  return {network.secondSsid, network.secondPassword};
}

inline int32_t savedCount(const Network& network) {
  return (network.ssid.length() > 0 ? 1 : 0) + (network.secondSsid.length() > 0 ? 1 : 0);
}

// The second moves up if the first goes.
inline Network withoutSaved(const Network& network, int32_t place) {
  Network changed = network;
  if (place == 0) {
    changed.ssid.set(network.secondSsid);
    changed.password.set(network.secondPassword);
  }
  changed.secondSsid.set("");
  changed.secondPassword.set("");
  return changed;
}

// The former first becomes the second, unless it is the same network.
inline Network withFirst(const Network& network, const Credentials& joined) {
  Network changed = network;
  if (network.ssid.length() > 0 && !(network.ssid.view() == joined.ssid.view())) {
    changed.secondSsid.set(network.ssid);
    changed.secondPassword.set(network.password);
  } else if (network.secondSsid.view() == joined.ssid.view()) {
    changed.secondSsid.set("");
    changed.secondPassword.set("");
  }
  changed.ssid.set(joined.ssid);
  changed.password.set(joined.password);
  return changed;
}

}  // namespace twinpet
