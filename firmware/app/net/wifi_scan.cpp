#include "app/net/wifi_scan.h"

#include "runtime/utf8.h"

namespace twinpet::app {
namespace {

void addNearby(NearbyNetworks& nearby, const board::AccessPoint& point) {
  // It replaces its namesake, or in a full list the weakest.
  int32_t at = 0;
  while (at < nearby.length() && std::string_view(nearby[at].ssid) != point.ssid) ++at;
  if (at == nearby.length() && !nearby.isFull()) nearby.push(point);
  if (at == nearby.length()) --at;
  if (nearby[at].signalDbm > point.signalDbm) return;
  for (; at > 0 && nearby[at - 1].signalDbm < point.signalDbm; --at) nearby[at] = nearby[at - 1];
  nearby[at] = point;
}

}  // namespace

void collectNetworks(NearbyNetworks& nearby, int32_t count) {
  nearby.clear();
  for (int32_t index = 0; index < count; ++index) {
    const board::AccessPoint point = board::scanned(index);
    // A name that is not UTF-8 could be neither shown nor stored.
    if (point.ssid.length() > 0 && isUtf8(point.ssid)) addNearby(nearby, point);
  }
}

}  // namespace twinpet::app
