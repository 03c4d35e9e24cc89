// The USB port, which carries the console, Improv and the link.
#include <Arduino.h>
#include <esp_log.h>
#include <hal/usb_serial_jtag_ll.h>

#include <algorithm>

#include "app/board.h"
#include "boards/esp32/parts.h"

namespace {

// The driver drops what does not fit, and a tick that erases flash reads nothing for a while.
constexpr int32_t kReceiveBytes = 8192;
constexpr int32_t kSendBytes = 4096;
// Never reached, since only what fits is written. A timeout of 0 can hang the driver.
constexpr uint32_t kWriteTimeoutMs = 2;
constexpr int32_t kLongestDrainMs = 200;
constexpr uint32_t kLastPacketMs = 20;
// Serial.isPlugged() is false for a moment now and then, though the cable is in.
constexpr int32_t kPollsToBelieveUnplugged = 50;

int32_t unpluggedPolls = 0;
bool isTransferOpen = false;

}  // namespace

namespace twinpet::esp32 {

void startSerialPort() {
  // ESP-IDF logs to this port too, where it would cut into a message.
  esp_log_level_set("*", ESP_LOG_NONE);
  Serial.setRxBufferSize(kReceiveBytes);
  Serial.setTxBufferSize(kSendBytes);
  Serial.setTxTimeoutMs(kWriteTimeoutMs);
  Serial.begin();
}

// The driver restarts its interrupt only in write(), which a full buffer keeps us from calling. Nor does it send the
// empty packet without which the computer holds back a transfer that ends on a multiple of 64 bytes.
void pollSerialPort() {
  unpluggedPolls = Serial.isPlugged() ? 0 : std::min(unpluggedPolls + 1, kPollsToBelieveUnplugged);
  if (!isTransferOpen) return;
  const bool hasMore = Serial.availableForWrite() < kSendBytes;
  if (usb_serial_jtag_ll_txfifo_writable() != 0) {
    // An empty packet ends the transfer. If there is more, its going raises the interrupt again.
    usb_serial_jtag_ll_txfifo_flush();
    isTransferOpen = hasMore;
  }
  if (hasMore) usb_serial_jtag_ll_ena_intr_mask(USB_SERIAL_JTAG_INTR_SERIAL_IN_EMPTY);
}

// Serial.flush() can wait for ever when nobody reads.
void drainSerialPort() {
  for (int32_t ms = 0; ms < kLongestDrainMs && isTransferOpen; ++ms) {
    pollSerialPort();
    delay(1);
  }
  // The last bytes have left the buffer, but not yet the chip.
  delay(kLastPacketMs);
}

}  // namespace twinpet::esp32

namespace twinpet::board {

int32_t readSerial() { return Serial.read(); }

int32_t writeSerial(std::string_view text) {
  if (unpluggedPolls == kPollsToBelieveUnplugged) return bytesIn(text);
  const int32_t count = std::min<int32_t>(bytesIn(text), Serial.availableForWrite());
  if (count == 0) return 0;
  isTransferOpen = true;
  return static_cast<int32_t>(Serial.write(text.data(), count));
}

}  // namespace twinpet::board
