// Generated from shared/device/nearby-networks.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/wifi.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kMaxNearby = 20;

// Keeps the strongest first, and each name once. It replaces a weaker namesake, or in a full list the weakest.
inline void addNearby(List<NearbyNetwork, kMaxNearby>& nearby, const NearbyNetwork& found) {
  const int32_t namesake = js::findIndex(
      nearby, [&](const NearbyNetwork& each) { return each.ssid.view() == found.ssid.view(); });
  if (namesake < 0 && !nearby.isFull()) nearby.push(found);
  int32_t at = namesake < 0 ? nearby.length() - 1 : namesake;
  if (nearby[at].signalDbm > found.signalDbm) return;
  for (; at > 0 && nearby[at - 1].signalDbm < found.signalDbm; --at) nearby[at] = nearby[at - 1];
  nearby[at] = found;
}

}  // namespace twinpet
