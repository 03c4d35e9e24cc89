#include "app/link/sealing.h"

#include "app/board.h"

namespace twinpet::app {
namespace {

static_assert(sizeof(crypto::Key) == kKeyBytes && sizeof(crypto::Iv) == kIvBytes && crypto::kTagBytes == kTagBytes);

constexpr int32_t kCounterBytes = kSealedTextAt - kCounterAt;

void writePurposeAndSalt(Span<uint8_t> bytes, Purpose purpose, const Salt& salt) {
  bytes[0] = static_cast<uint8_t>(kPurposeBytes[purpose]);
  for (int32_t index = 0; index < kSaltBytes; ++index) bytes[kSaltAt + index] = salt[index];
}

crypto::Iv ivOf(const Packet& packet) {
  crypto::Iv iv{};
  for (int32_t index = 0; index < kCounterBytes; ++index)
    iv[kIvBytes - kCounterBytes + index] = packet[kCounterAt + index];
  return iv;
}

std::optional<Purpose> purposeOf(uint8_t byte) {
  for (const Purpose purpose : kPurposes) {
    if (kPurposeBytes[purpose] == byte) return purpose;
  }
  return std::nullopt;
}

}  // namespace

void fillAtRandom(Span<uint8_t> bytes) {
  for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(board::randomBits());
}

bool areSameBytes(Span<const uint8_t> first, Span<const uint8_t> second) {
  int32_t difference = first.length() ^ second.length();
  for (int32_t index = 0; index < first.length() && index < second.length(); ++index)
    difference |= first[index] ^ second[index];
  return difference == 0;
}

bool derive(const crypto::Key& pairingKey, Purpose purpose, const Salt& salt, crypto::Key& result) {
  Array<uint8_t, kCounterAt> input{};
  writePurposeAndSalt(input, purpose, salt);
  return crypto::hmac(pairingKey, input, result);
}

std::optional<std::string_view> sealPacket(const crypto::Key& pairingKey, const Seal& seal, Packet& packet,
                                           int32_t textBytes) {
  writePurposeAndSalt(packet, seal.purpose, seal.salt);
  for (int32_t index = 0; index < kCounterBytes; ++index)
    packet[kSealedTextAt - 1 - index] = static_cast<uint8_t>(seal.counter >> (8 * index));

  crypto::Key key{};
  const Span<uint8_t> text = {&packet[kSealedTextAt], textBytes};
  if (!derive(pairingKey, seal.purpose, seal.salt, key)) return std::nullopt;
  if (!crypto::seal(key, ivOf(packet), {packet.begin(), kSealedTextAt}, text, {text.end(), kTagBytes}))
    return std::nullopt;
  return std::string_view(reinterpret_cast<const char*>(packet.begin()), kSealedTextAt + textBytes + kTagBytes);
}

std::optional<std::string_view> unsealPacket(const crypto::Key& pairingKey, Packet& packet, int32_t length,
                                             Seal& seal) {
  const std::optional<Purpose> purpose = purposeOf(packet[0]);
  if (length < kSealedTextAt + kTagBytes || !purpose || packet[kCounterAt] > 0x7f) return std::nullopt;
  seal = {*purpose, {}, 0};
  for (int32_t index = 0; index < kSaltBytes; ++index) seal.salt[index] = packet[kSaltAt + index];
  for (int32_t at = kCounterAt; at < kSealedTextAt; ++at) seal.counter = seal.counter * 256 + packet[at];

  crypto::Key key{};
  const Span<uint8_t> text = {&packet[kSealedTextAt], length - kSealedTextAt - kTagBytes};
  if (!derive(pairingKey, seal.purpose, seal.salt, key)) return std::nullopt;
  if (!crypto::unseal(key, ivOf(packet), {packet.begin(), kSealedTextAt}, text, {text.end(), kTagBytes}))
    return std::nullopt;
  return std::string_view(reinterpret_cast<const char*>(text.begin()), text.length());
}

}  // namespace twinpet::app
