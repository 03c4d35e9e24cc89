// Any bytes on the serial port: commands, Improv's packets, and messages from outside a connection.
#include <numeric>

#include "fuzz/device.h"

namespace twinpet::fuzz {
namespace {

// No line of UTF-8 holds it. The byte that follows says for how long, and whether frames are drawn.
constexpr std::string_view kPause = "\xfe";
constexpr std::string_view kImprovHead = "IMPROV\x01";

// Chance would seldom get a packet past its checksum.
void mendChecksums(std::string& bytes) {
  for (size_t at = bytes.find(kImprovHead); at != std::string::npos; at = bytes.find(kImprovHead, at + 1)) {
    const size_t lengthAt = at + kImprovHead.size() + 1;
    const size_t sumAt = lengthAt < bytes.size() ? lengthAt + 1 + static_cast<uint8_t>(bytes[lengthAt]) : lengthAt;
    if (sumAt < bytes.size()) bytes[sumAt] = static_cast<char>(std::accumulate(&bytes[at], &bytes[sumAt], 0));
  }
}

}  // namespace

// The first byte says whether checksums are mended.
void fuzzConsole(std::string_view bytes) {
  Input input(bytes);
  const bool mends = input.takeBelow(2) == 1;
  powerOn();
  const std::string pairing = scripted::world.records["pairing"];
  while (!input.rest().empty()) {
    std::string typed(input.takeUntil(kPause));
    if (mends) mendChecksums(typed);
    type(typed);
    const uint32_t pause = input.takeNumber();
    isLooking = pause % 2 == 1;
    tick(pause * pause);
  }
  expectRecovery();
  expect(scripted::world.records["pairing"] == pairing && scripted::world.records["pairing-b"].empty(),
         "the console alone neither pairs nor unpairs");
}

}  // namespace twinpet::fuzz
