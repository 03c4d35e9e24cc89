// Generated from shared/spec/network.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

// How the device gets on the network. Only the device stores it.
struct Network {
  // The name of a 2.4 GHz Wi-Fi network. With neither name set, the radio stays off.
  Text<32> ssid{};
  // Its password. Empty for an open network.
  Text<64> password{};
  // An IPv4 address that also gets the beacon, for networks that drop broadcasts.
  Text<15> target{};
  // A second network, tried when the first cannot be joined.
  Text<32> secondSsid{};
  // Its password.
  Text<64> secondPassword{};
};

template <>
struct Schema<Network> {
  static constexpr int32_t kLongestBytes = 1332;
  static constexpr int32_t kFieldCount = 5;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"wifi.ssid", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.ssid);
    visit(TextField{{"wifi.password", Presence::kMayMiss}, /*secret=*/true, /*plain=*/false}, record.password);
    visit(TextField{{"beacon.target", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.target);
    visit(TextField{{"wifi2.ssid", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.secondSsid);
    visit(TextField{{"wifi2.password", Presence::kMayMiss}, /*secret=*/true, /*plain=*/false}, record.secondPassword);
  }
};

}  // namespace twinpet
