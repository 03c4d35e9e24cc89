#include "fuzz/device.h"

#include <cstring>
#include <utility>

#include "app/app.h"
#include "app/board.h"
#include "generated/protocol/beacon.h"
#include "generated/protocol/link.h"
#include "runtime/codec.h"
#include "runtime/hex.h"

namespace twinpet::fuzz {
namespace {

using scripted::world;

constexpr uint32_t kLongPauseMs = 1000;

bool hasPrinted(std::string_view text) { return world.printed.find(text) != std::string::npos; }

std::string pairingRecord() {
  Text<2 * kKeyBytes> key;
  appendHex(key, kPairingKey);
  return R"({"key":")" + std::string(key) + R"("})";
}

void expectSoundPacket(std::string_view packet) {
  Beacon beacon;
  expect(bytesIn(packet) <= kMaxJsonBytes, "a packet fits in a datagram");
  expect(packet[0] != '{' || decode(packet, beacon) == Decoding::kOk, "all that is sent unsealed is a beacon");
}

}  // namespace

void powerOn() {
  // Erasing all of it would take longer than the run.
  std::vector<uint8_t> flash = std::move(world.flash);
  flash.resize(scripted::kFlashBytes, scripted::kErased);
  for (const ptrdiff_t sector : world.writtenSectors)
    std::memset(&flash[sector * board::kSectorBytes], scripted::kErased, board::kSectorBytes);

  world = {};
  isLooking = false;
  world.flash = std::move(flash);
  world.trustsConsoleKeys = false;
  world.records = {{"network", R"({"wifi.ssid":"Scripted"})"}, {"pairing", pairingRecord()}};
  app::start();
  tick();
}

void tick(uint32_t afterMs) {
  world.clockMs += afterMs;
  world.sent.clear();
  app::tick();
  for (const std::string& packet : world.sent) expectSoundPacket(packet);
  if (std::exchange(world.wantsRestart, false)) app::start();
}

void type(std::string_view bytes) {
  world.typed = bytes;
  while (!world.typed.empty()) tick();
}

void expectRecovery() {
  world.keysDown = 0;
  isLooking = false;
  // Long enough for a packet that was cut off to be given up, and for a restart to be over.
  tick(kLongPauseMs);
  type("\n");
  tick(kLongPauseMs);
  world.printed.clear();
  type("time 12:34\n");
  expect(hasPrinted("time: 12:34"), "the console still answers");

  world.printed.clear();
  app::start();
  tick();
  expect(!hasPrinted("error"), "what was stored can be read");
}

}  // namespace twinpet::fuzz
