// The simulator's board. Each call goes out of WebAssembly to desktop/simulator/virtual-cardputer.ts.
#include "app/board.h"

#include <cstring>

#include "app/app.h"

#define HOST(name) [[clang::import_module("board"), clang::import_name(#name)]]

namespace host {

HOST(nowMs) uint32_t nowMs();
HOST(randomBits) uint32_t randomBits();
HOST(serialNumber) uint32_t serialNumber();
HOST(keysDown) uint64_t keysDown();
HOST(showFrame) void showFrame(const uint16_t* pixels);
HOST(batteryPercent) int32_t batteryPercent();
HOST(readSerial) int32_t readSerial();
HOST(writeSerial) int32_t writeSerial(const char* text, size_t length);
HOST(joinWifi) void joinWifi(const char* ssid, size_t length);
HOST(wifiAddress) uint32_t wifiAddress();
HOST(sendUdp) void sendUdp(uint32_t address, uint16_t port, const char* packet, size_t length);
HOST(loadRecord) int32_t loadRecord(const char* name, size_t nameLength, char* buffer, int32_t capacity);
HOST(saveRecord) bool saveRecord(const char* name, size_t nameLength, const char* record, size_t length);
HOST(loadFlash) int32_t loadFlash(uint8_t* buffer, int32_t capacity);

}  // namespace host

namespace {

// As large as the Cardputer's data partition.
twinpet::Array<uint8_t, 0x180000> flash;
int32_t flashBytes = 0;

}  // namespace

namespace twinpet::board {

uint32_t nowMs() { return host::nowMs(); }
uint32_t randomBits() { return host::randomBits(); }
uint32_t serialNumber() { return host::serialNumber(); }
uint64_t keysDown() { return host::keysDown(); }
void showFrame(const uint16_t* pixels) { host::showFrame(pixels); }
int32_t batteryPercent() { return host::batteryPercent(); }
int32_t readSerial() { return host::readSerial(); }
int32_t writeSerial(std::string_view text) { return host::writeSerial(text.data(), text.size()); }
void joinWifi(const char* ssid, const char* /*password*/) { host::joinWifi(ssid, std::strlen(ssid)); }
uint32_t wifiAddress() { return host::wifiAddress(); }

void sendUdp(uint32_t address, uint16_t port, std::string_view packet) {
  host::sendUdp(address, port, packet.data(), packet.size());
}

int32_t loadRecord(const char* name, Span<char> buffer) {
  return host::loadRecord(name, std::strlen(name), buffer.begin(), buffer.length());
}

bool saveRecord(const char* name, std::string_view record) {
  return host::saveRecord(name, std::strlen(name), record.data(), record.size());
}

Span<const uint8_t> dataFlash() { return {flash.begin(), flashBytes}; }

}  // namespace twinpet::board

[[clang::export_name("start")]] void startApp() {
  flashBytes = host::loadFlash(flash.begin(), flash.length());
  twinpet::app::start();
}

[[clang::export_name("tick")]] void tickApp() { twinpet::app::tick(); }
