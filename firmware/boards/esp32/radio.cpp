// Joining and scanning. The radio answers through events, which arrive on another task.
// Only switching it on or off holds the loop up, so it stays on between one join and the next.
#include <WiFi.h>
#include <esp_wifi.h>

#include <algorithm>
#include <atomic>

#include "app/board.h"
#include "boards/esp32/parts.h"

namespace {

using twinpet::board::WifiFault;

// The radio refuses to scan until it has let go of a join.
constexpr uint32_t kScanStartPatienceMs = 1000;
constexpr uint32_t kLinkCheckEveryMs = 1000;

// WiFi.status() will not do: for a moment after a new join begins, it still tells of the old network.
std::atomic<uint32_t> address{0};
std::atomic<WifiFault> fault{WifiFault::kNone};
std::atomic<bool> wantsNetwork{false};
bool wantsRadio = false;
uint32_t linkCheckedMs = 0;
bool isScanDue = false;
std::atomic<bool> isScanning{false};
uint32_t scanAskedMs = 0;

WifiFault faultOf(uint8_t reason) {
  switch (reason) {
    // What our own disconnects give.
    case WIFI_REASON_ASSOC_LEAVE:
    case WIFI_REASON_STA_LEAVING:
      return WifiFault::kNone;
    // With WPA2, a wrong password shows only as a handshake that never ends.
    case WIFI_REASON_4WAY_HANDSHAKE_TIMEOUT:
    case WIFI_REASON_HANDSHAKE_TIMEOUT:
    case WIFI_REASON_MIC_FAILURE:
    case WIFI_REASON_AUTH_FAIL:
      return WifiFault::kPassword;
    case WIFI_REASON_NO_AP_FOUND:
      return WifiFault::kNotFound;
    default:
      return WifiFault::kOther;
  }
}

// Arduino joins nothing older than WPA2, and the app has no user name to give.
WifiFault faultOfSecurity(wifi_auth_mode_t security) {
  if (security == WIFI_AUTH_WEP || security == WIFI_AUTH_WPA_PSK) return WifiFault::kOldSecurity;
  const bool isEnterprise = security == WIFI_AUTH_WPA2_ENTERPRISE || security == WIFI_AUTH_WPA3_ENT_192;
  return isEnterprise ? WifiFault::kEnterprise : WifiFault::kNone;
}

void noteDisconnect(uint8_t reason) {
  address = 0;
  const WifiFault cause = faultOf(reason);
  // Arduino tries the first failed join once more whatever it is told, and a vague cause must not hide a clear one.
  const bool saysMore = cause != WifiFault::kOther || fault == WifiFault::kNone;
  if (wantsNetwork && cause != WifiFault::kNone && saysMore) fault = cause;
}

void noteEvent(arduino_event_t* event) {
  if (event->event_id == ARDUINO_EVENT_WIFI_STA_GOT_IP && wantsNetwork) {
    fault = WifiFault::kNone;
    address = __builtin_bswap32(event->event_info.got_ip.ip_info.ip.addr);
  } else if (event->event_id == ARDUINO_EVENT_WIFI_STA_LOST_IP) {
    address = 0;
  } else if (event->event_id == ARDUINO_EVENT_WIFI_STA_DISCONNECTED) {
    noteDisconnect(event->event_info.wifi_sta_disconnected.reason);
  } else if (event->event_id == ARDUINO_EVENT_WIFI_SCAN_DONE) {
    // Arduino has fetched the results by now.
    isScanning = false;
  }
}

void leaveNetwork() {
  wantsNetwork = false;
  WiFi.disconnect();
  address = 0;
}

// WiFi.scanNetworks() gives up after 6 s, which a scan can outlast, and leaves part of its configuration unset.
void tryToStartScan() {
  // On every try, since Arduino may have begun the join again by itself.
  if (address == 0) leaveNetwork();
  const wifi_scan_config_t defaults{};
  isScanning = true;
  const bool hasStarted = WiFi.enableSTA(true) && esp_wifi_scan_start(&defaults, /*block=*/false) == ESP_OK;
  if (!hasStarted) isScanning = false;
  isScanDue = !hasStarted && millis() - scanAskedMs < kScanStartPatienceMs;
}

}  // namespace

namespace twinpet::esp32 {

void prepareWifi() {
  // The password is kept in our own record, and nowhere else.
  WiFi.persistent(false);
  // The app decides when to try again, and which network.
  WiFi.setAutoReconnect(false);
  // Modem sleep delays what arrives by hundreds of milliseconds.
  WiFi.setSleep(false);
  // Of several access points with one name, this takes the strongest and not the first.
  WiFi.setScanMethod(WIFI_ALL_CHANNEL_SCAN);
  WiFi.onEvent(noteEvent);
}

}  // namespace twinpet::esp32

namespace twinpet::board {

void joinWifi(const char* ssid, const char* password) {
  isScanDue = false;
  if (isScanning.exchange(false)) esp_wifi_scan_stop();
  leaveNetwork();
  fault = WifiFault::kNone;
  wantsRadio = ssid[0] != '\0';
  if (!wantsRadio) {
    WiFi.mode(WIFI_OFF);
    return;
  }
  wantsNetwork = true;
  // Left to connect by itself, begin() does nothing if it still believes that it is on this very network.
  WiFi.begin(ssid, password, /*channel=*/0, /*bssid=*/nullptr, /*connect=*/false);
  if (esp_wifi_connect() != ESP_OK) fault = WifiFault::kOther;
}

uint32_t wifiAddress() {
  // The disconnect event does not always come.
  if (address != 0 && millis() - linkCheckedMs >= kLinkCheckEveryMs) {
    linkCheckedMs = millis();
    wifi_ap_record_t accessPoint;
    if (esp_wifi_sta_get_ap_info(&accessPoint) == ESP_ERR_WIFI_NOT_CONNECT) address = 0;
  }
  return address;
}

WifiFault wifiFault() { return fault; }

void startScan() {
  WiFi.scanDelete();
  scanAskedMs = millis();
  tryToStartScan();
}

int32_t scanCount() {
  if (isScanDue) tryToStartScan();
  if (isScanDue || isScanning) return -1;
  // The results outlast the radio.
  if (!wantsRadio) WiFi.mode(WIFI_OFF);
  return std::max<int32_t>(WiFi.scanComplete(), 0);
}

// WiFi.SSID() would allocate.
AccessPoint scanned(int32_t index) {
  const auto* found = static_cast<const wifi_ap_record_t*>(WiFi.getScanInfoByIndex(index));
  if (found == nullptr) return {};
  return {std::string_view(reinterpret_cast<const char*>(found->ssid)), found->rssi, found->authmode != WIFI_AUTH_OPEN,
          faultOfSecurity(found->authmode)};
}

}  // namespace twinpet::board
