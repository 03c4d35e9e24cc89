// Stands under the Cardputer's serial_port.cpp: the chip's USB endpoint, Arduino's driver as far as we use it, and a
// computer. It follows commands from standard input, and prints what a program on the computer would have read.
#include <iostream>
#include <string>
#include <utility>

#include "app/board.h"
#include "boards/esp32/parts.h"

namespace usb {

constexpr size_t kPacketBytes = 64;

bool isPlugged = true;
bool isRead = true;
// What the driver makes of the cable.
bool seemsPlugged = true;
std::string queued;
size_t queueBytes = 0;
std::string packet;
bool isPacketReady = false;
bool isInterruptRaised = true;
bool isInterruptOn = true;
std::string heldBack;

// The driver's handler. It drops the interrupt if it sees no cable, and turns it off if it has nothing to send.
void interrupt() {
  if (!isInterruptOn || !isInterruptRaised) return;
  if (!seemsPlugged || isPacketReady) {
    isInterruptRaised = false;
  } else if (queued.empty()) {
    isInterruptOn = false;
  } else {
    packet = queued.substr(0, kPacketBytes);
    queued.erase(0, packet.size());
    isPacketReady = true;
    isInterruptRaised = false;
  }
}

// The computer hands a transfer on only when a short packet has ended it.
void collectPacket() {
  if (!isPlugged || !isRead || !isPacketReady) return;
  heldBack += packet;
  if (packet.size() < kPacketBytes) std::cout << std::exchange(heldBack, "");
  packet.clear();
  isPacketReady = false;
  isInterruptRaised = true;
  interrupt();
}

}  // namespace usb

// NOLINTBEGIN(readability-identifier-naming): these are the vendors' names.
constexpr int ESP_LOG_NONE = 0;
constexpr int USB_SERIAL_JTAG_INTR_SERIAL_IN_EMPTY = 0;
void esp_log_level_set(const char* /*tag*/, int /*level*/) {}
void delay(uint32_t /*ms*/) { usb::collectPacket(); }
int usb_serial_jtag_ll_txfifo_writable() { return usb::isPacketReady ? 0 : 1; }
void usb_serial_jtag_ll_txfifo_flush() { usb::isPacketReady = true; }

void usb_serial_jtag_ll_ena_intr_mask(int /*mask*/) {
  usb::isInterruptOn = true;
  usb::interrupt();
}

struct {
  static void setRxBufferSize(size_t /*bytes*/) {}
  static void setTxBufferSize(size_t bytes) { usb::queueBytes = bytes; }
  static void setTxTimeoutMs(uint32_t /*ms*/) {}
  static void begin() {}
  static int read() { return -1; }
  static bool isPlugged() { return usb::seemsPlugged; }
  static int availableForWrite() { return static_cast<int>(usb::queueBytes - usb::queued.size()); }

  static size_t write(const char* bytes, size_t count) {
    usb::queued.append(bytes, count);
    usb_serial_jtag_ll_txfifo_flush();
    if (usb::seemsPlugged) usb_serial_jtag_ll_ena_intr_mask(0);
    return count;
  }
} Serial;
// NOLINTEND(readability-identifier-naming)

int main() {
  twinpet::esp32::startSerialPort();
  std::string unwritten;
  for (std::string command, argument; std::cin >> command >> argument;) {
    if (command == "cable") usb::isPlugged = usb::seemsPlugged = argument == "in";
    if (command == "seems") usb::seemsPlugged = argument == "in";
    if (command == "port") usb::isRead = argument == "open";
    if (command == "write") unwritten += argument;
    if (command == "drain") twinpet::esp32::drainSerialPort();
    for (int loops = command == "loop" ? std::stoi(argument) : 0; loops > 0; --loops) {
      if (!unwritten.empty()) unwritten.erase(0, twinpet::board::writeSerial(unwritten));
      twinpet::esp32::pollSerialPort();
      delay(1);
    }
  }
  return 0;
}
