// A board for native test runs, on a virtual clock. Standard input is the serial port, one line each simulated
// tenth of a second. Serial output and packets go to standard output. It sends nothing to any network.
// An argument names a file with which the data partition begins. Its cryptography is the Cardputer's.
#include "app/board.h"

#include <cstdio>
#include <fstream>
#include <iterator>
#include <map>
#include <string>
#include <vector>

#include "app/app.h"

namespace {

constexpr uint32_t kTickMs = 10;
constexpr int32_t kTicksPerLine = 10;

// Two seconds before the clock wraps, so that every run crosses that.
uint32_t clockMs = 0U - 2000U;
bool isLineDue = true;
bool isJoined = false;
bool hasRestarted = false;
std::map<std::string, std::string> records;
std::vector<uint8_t> flash;

}  // namespace

namespace twinpet::board {

uint32_t nowMs() { return clockMs; }
uint32_t randomBits() { return clockMs; }
uint32_t serialNumber() { return 1; }
// The app's memory cannot be made new here, so a restart ends the run.
void restart() { hasRestarted = true; }
uint64_t keysDown() { return 0; }
bool trustsConsoleKeys() { return true; }
void setBacklight(int32_t /*percent*/) {}
void playTone(int32_t /*hertz*/, int32_t /*lengthMs*/, int32_t /*volumePercent*/) {}
void showFrame(const uint16_t* /*pixels*/) {}
int32_t batteryPercent() { return 100; }

int32_t readSerial() {
  const int32_t byte = isLineDue ? std::getchar() : -1;
  if (byte == '\n') isLineDue = false;
  return byte;
}

int32_t writeSerial(std::string_view text) {
  return static_cast<int32_t>(std::fwrite(text.data(), 1, text.size(), stdout));
}

void joinWifi(const char* ssid, const char* /*password*/) { isJoined = ssid[0] != '\0'; }
uint32_t wifiAddress() { return isJoined ? 0x7f000001 : 0; }
WifiFault wifiFault() { return WifiFault::kNone; }
void startScan() {}
int32_t scanCount() { return 1; }
AccessPoint scanned(int32_t /*index*/) { return {Text<32>("Scripted"), -50, true}; }

void sendUdp(uint32_t /*address*/, uint16_t /*port*/, std::string_view packet) {
  writeSerial(packet);
  writeSerial("\n");
}

int32_t receiveUdp(Span<uint8_t> /*buffer*/, Endpoint& /*from*/) { return 0; }

bool startFetch(const char* /*url*/) { return true; }
int32_t fetchStatus() { return -1; }
int32_t readFetch(Span<char> /*buffer*/) { return -1; }
void stopFetch() {}
void setTimeSync(bool /*isOn*/) {}
int32_t utcMsOfDay() { return -1; }

int32_t loadRecord(const char* name, Span<char> buffer) {
  records[name].copy(buffer.begin(), buffer.length());
  return static_cast<int32_t>(records[name].size());
}

bool saveRecord(const char* name, std::string_view record) {
  records[name] = record;
  return true;
}

Span<const uint8_t> dataFlash() { return {flash.data(), static_cast<int32_t>(flash.size())}; }

bool eraseSector(int32_t at) {
  for (int32_t index = at; index < at + kSectorBytes; ++index) flash.at(index) = 0xff;
  return true;
}

bool writeFlash(int32_t at, Span<const uint8_t> bytes) {
  for (const uint8_t byte : bytes) flash.at(at++) &= byte;
  return true;
}

}  // namespace twinpet::board

int main(int count, char** arguments) {
  if (count > 1) {
    std::ifstream image(arguments[1], std::ios::binary);
    flash.assign(std::istreambuf_iterator<char>(image), {});
  }
  flash.resize(0x180000, 0xff);
  twinpet::app::start();
  while (std::feof(stdin) == 0 && !hasRestarted) {
    isLineDue = true;
    for (int32_t tick = 0; tick < kTicksPerLine; ++tick, clockMs += kTickMs) twinpet::app::tick();
  }
  return 0;
}
