// The USB port, which carries the console, Improv and the link.
#include <Arduino.h>
#include <esp_log.h>

#include <algorithm>

#include "app/board.h"
#include "boards/cardputer/parts.h"

namespace {

// The driver drops what does not fit, and a tick that erases flash reads nothing for a while.
constexpr int32_t kReceiveBytes = 8192;
constexpr int32_t kSendBytes = 4096;
// Never reached, since only what fits is written. A timeout of 0 can hang the driver.
constexpr uint32_t kWriteTimeoutMs = 2;
constexpr int32_t kLongestDrainMs = 200;
constexpr uint32_t kLastPacketMs = 20;

}  // namespace

namespace twinpet::cardputer {

void startSerialPort() {
  // ESP-IDF logs to this port too, where it would cut into a message.
  esp_log_level_set("*", ESP_LOG_NONE);
  Serial.setRxBufferSize(kReceiveBytes);
  Serial.setTxBufferSize(kSendBytes);
  Serial.setTxTimeoutMs(kWriteTimeoutMs);
  Serial.begin();
}

// Serial.flush() can wait for ever when nobody reads.
void drainSerialPort() {
  for (int32_t ms = 0; ms < kLongestDrainMs && Serial.availableForWrite() < kSendBytes; ++ms) delay(1);
  // The last bytes have left the buffer, but not yet the chip.
  delay(kLastPacketMs);
}

}  // namespace twinpet::cardputer

namespace twinpet::board {

int32_t readSerial() { return Serial.read(); }

int32_t writeSerial(std::string_view text) {
  const int32_t count = std::min<int32_t>(bytesIn(text), Serial.availableForWrite());
  return count > 0 ? static_cast<int32_t>(Serial.write(text.data(), count)) : 0;
}

}  // namespace twinpet::board
