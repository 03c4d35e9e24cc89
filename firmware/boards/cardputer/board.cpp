// The M5Stack Cardputer: v1.0, v1.1 and ADV. The only file that calls the vendors' libraries.
#include "app/board.h"

#include <M5Cardputer.h>
#include <Preferences.h>
#include <WiFi.h>
#include <WiFiUdp.h>
#include <esp_partition.h>

#include "app/app.h"
#include "generated/spec/keyboard.h"
#include "generated/spec/screen.h"

namespace {

constexpr size_t kSerialBufferBytes = 1024;
// A write that nobody reads waits this long. A timeout of 0 can hang the USB driver.
constexpr uint32_t kSerialTimeoutMs = 2;

Preferences storage;
WiFiUDP udp;
twinpet::Span<const uint8_t> mappedFlash;

// Under a launcher there may be no data partition.
void mapDataPartition() {
  const esp_partition_t* partition =
      esp_partition_find_first(ESP_PARTITION_TYPE_DATA, ESP_PARTITION_SUBTYPE_DATA_SPIFFS, nullptr);
  const void* bytes = nullptr;
  spi_flash_mmap_handle_t handle = 0;
  if (partition == nullptr ||
      esp_partition_mmap(partition, 0, partition->size, SPI_FLASH_MMAP_DATA, &bytes, &handle) != ESP_OK)
    return;
  mappedFlash = {static_cast<const uint8_t*>(bytes), static_cast<int32_t>(partition->size)};
}

}  // namespace

namespace twinpet::board {

uint32_t nowMs() { return millis(); }
uint32_t randomBits() { return esp_random(); }

// The MAC address comes low byte first, so this drops two bytes of the maker's prefix.
uint32_t serialNumber() { return static_cast<uint32_t>(ESP.getEfuseMac() >> 16); }

uint64_t keysDown() {
  M5Cardputer.update();
  uint64_t keys = 0;
  for (const Point2D_t& key : M5Cardputer.Keyboard.keyList()) {
    const int32_t index = key.y * kKeyboardColumns + key.x;
    if (index >= 0 && index < kKeys.length()) keys |= uint64_t{1} << index;
  }
  return keys;
}

// The type tells the library the byte order; plain `uint16_t` would be taken as already swapped.
void showFrame(const uint16_t* pixels) {
  M5Cardputer.Display.pushImage(0, 0, kScreenWidth, kScreenHeight, reinterpret_cast<const lgfx::rgb565_t*>(pixels));
}

int32_t batteryPercent() { return M5.Power.getBatteryLevel(); }

int32_t readSerial() { return Serial.read(); }

int32_t writeSerial(std::string_view text) {
  const size_t count = std::min(text.size(), static_cast<size_t>(Serial.availableForWrite()));
  return static_cast<int32_t>(Serial.write(text.data(), count));
}

void joinWifi(const char* ssid, const char* password) {
  if (ssid[0] == '\0') {
    WiFi.mode(WIFI_OFF);
    return;
  }
  WiFi.disconnect();
  WiFi.begin(ssid, password);
}

uint32_t wifiAddress() { return WiFi.status() == WL_CONNECTED ? __builtin_bswap32(WiFi.localIP()) : 0; }

void sendUdp(uint32_t address, uint16_t port, std::string_view packet) {
  if (udp.beginPacket(IPAddress(__builtin_bswap32(address)), port) == 0) return;
  udp.write(reinterpret_cast<const uint8_t*>(packet.data()), packet.size());
  udp.endPacket();
}

int32_t loadRecord(const char* name, Span<char> buffer) {
  if (!storage.isKey(name)) return 0;
  storage.getBytes(name, buffer.begin(), buffer.length());
  return static_cast<int32_t>(storage.getBytesLength(name));
}

bool saveRecord(const char* name, std::string_view record) {
  return storage.putBytes(name, record.data(), record.size()) == record.size();
}

Span<const uint8_t> dataFlash() { return mappedFlash; }

}  // namespace twinpet::board

void setup() {
  Serial.setRxBufferSize(kSerialBufferBytes);
  Serial.setTxBufferSize(kSerialBufferBytes);
  Serial.begin();
  Serial.setTxTimeoutMs(kSerialTimeoutMs);

  M5Cardputer.begin();
  M5Cardputer.Display.setRotation(1);
  storage.begin("twinpet");
  mapDataPartition();
  // The password is kept in our own record, and nowhere else.
  WiFi.persistent(false);
  twinpet::app::start();
}

void loop() {
  twinpet::app::tick();
  // Lets the idle task run. It is short because the ADV's keyboard gives one event for each poll.
  delay(1);
}
