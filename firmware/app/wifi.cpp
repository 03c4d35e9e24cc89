#include "app/wifi.h"

#include "app/address.h"
#include "app/board.h"

namespace twinpet::app {
namespace {

// Long enough for a slow join to finish.
constexpr int32_t kRetryAfterMs = 20'000;

}  // namespace

void Wifi::join(const Network& network, Writer& log) {
  board::joinWifi(network.ssid.cString(), network.password.cString());
  address_ = 0;
  retryInMs_ = kRetryAfterMs;
  describe(network, log);
}

void Wifi::poll(const Network& network, int32_t elapsedMs, Writer& log) {
  if (network.ssid.length() == 0) return;
  const uint32_t before = address_;
  address_ = board::wifiAddress();
  if (address_ != before) describe(network, log);

  retryInMs_ = isJoined() ? kRetryAfterMs : retryInMs_ - elapsedMs;
  if (retryInMs_ <= 0) join(network, log);
}

void Wifi::describe(const Network& network, Writer& out) const {
  out.put("wifi: ");
  if (network.ssid.length() == 0) {
    out.put("off; set it with config wifi.ssid NAME and config wifi.password PASSWORD");
  } else if (isJoined()) {
    putAddress(out.put("joined ").putQuoted(network.ssid).put(" as "), address_);
  } else {
    out.put("joining ").putQuoted(network.ssid);
  }
  out.put('\n');
}

}  // namespace twinpet::app
