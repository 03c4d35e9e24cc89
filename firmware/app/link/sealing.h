// desktop/device/link/sealing.ts is the other end.
#pragma once

#include <optional>
#include <string_view>

#include "app/crypto.h"
#include "generated/protocol/link.h"

namespace twinpet::app {

using Salt = Array<uint8_t, kSaltBytes>;
// Room for any sealed packet. Its message lies at `kSealedTextAt`.
using Packet = Array<uint8_t, kSealedTextAt + kMaxMessageBytes + kTagBytes>;

// The part of a packet that is not hidden.
struct Seal {
  Purpose purpose;
  Salt salt;
  int32_t counter;
};

void fillAtRandom(Span<uint8_t> bytes);
// It takes the same time wherever they differ.
bool areSameBytes(Span<const uint8_t> first, Span<const uint8_t> second);

bool derive(const crypto::Key& pairingKey, Purpose purpose, const Salt& salt, crypto::Key& result);

// Seals the message in place, and gives the whole packet.
std::optional<std::string_view> sealPacket(const crypto::Key& pairingKey, const Seal& seal, Packet& packet,
                                           int32_t textBytes);
// Gives the message, and fills in `seal`, only if this very packet was sealed under this key.
std::optional<std::string_view> unsealPacket(const crypto::Key& pairingKey, Packet& packet, int32_t length, Seal& seal);

}  // namespace twinpet::app
