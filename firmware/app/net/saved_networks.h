// The two saved networks of a `Network` record, by their place: 0 or 1.
#pragma once

#include "generated/spec/network.h"

namespace twinpet::app {

inline constexpr int32_t kSavedPlaces = 2;
inline constexpr int32_t kMaxSsidBytes = 32;
inline constexpr int32_t kMaxPasswordBytes = 64;

struct Credentials {
  Text<kMaxSsidBytes> ssid;
  Text<kMaxPasswordBytes> password;
};

// Empty if the place is free.
inline std::string_view savedSsid(const Network& network, int32_t place) {
  return place == 0 ? network.ssid : network.secondSsid;
}

inline Credentials savedCredentials(const Network& network, int32_t place) {
  return {savedSsid(network, place), place == 0 ? network.password : network.secondPassword};
}

inline int32_t savedCount(const Network& network) {
  return (network.ssid.length() > 0 ? 1 : 0) + (network.secondSsid.length() > 0 ? 1 : 0);
}

// The second moves up if the first goes.
inline Network withoutSaved(Network network, int32_t place) {
  if (place == 0) {
    network.ssid = network.secondSsid;
    network.password = network.secondPassword;
  }
  network.secondSsid = {};
  network.secondPassword = {};
  return network;
}

// The former first becomes the second, unless it is the same network.
inline Network withFirst(Network network, const Credentials& joined) {
  if (network.ssid.length() > 0 && savedSsid(network, 0) != joined.ssid) {
    network.secondSsid = network.ssid;
    network.secondPassword = network.password;
  }
  network.ssid = joined.ssid;
  network.password = joined.password;
  return savedSsid(network, 1) == joined.ssid ? withoutSaved(network, 1) : network;
}

}  // namespace twinpet::app
