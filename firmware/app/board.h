// All that the app needs from hardware. Each folder of boards/ defines these functions, and none of them may wait.
#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/array.h"

namespace twinpet::board {

// It wraps after 49 days.
uint32_t nowMs();
uint32_t randomBits();
// The same on every start, and different on another device.
uint32_t serialNumber();

// One bit for each key that is down, numbered as `Key` is.
uint64_t keysDown();
// A whole screen of RGB565, in the processor's byte order.
void showFrame(const uint16_t* pixels);

// From 0 to 100, or -1 if it cannot be told.
int32_t batteryPercent();

// The next byte, or -1.
int32_t readSerial();
// Returns how many bytes it took.
int32_t writeSerial(std::string_view text);

// Starts to join a network, leaving any other. An empty name turns the radio off.
void joinWifi(const char* ssid, const char* password);
// Addresses have their first part in the top byte. This one is 0 until the network is joined.
uint32_t wifiAddress();
void sendUdp(uint32_t address, uint16_t port, std::string_view packet);

// Returns the record's length: 0 if there is none, and more than the buffer's if it was too long to read.
int32_t loadRecord(const char* name, Span<char> buffer);
// Replaces the record whole, or not at all.
bool saveRecord(const char* name, std::string_view record);
// The data partition, readable in place. Empty if there is none.
Span<const uint8_t> dataFlash();

}  // namespace twinpet::board
