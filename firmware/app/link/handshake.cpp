#include "app/link/handshake.h"

#include "generated/protocol/greetings.h"
#include "runtime/hex.h"

namespace twinpet::app {

Greeting Handshake::offerFor(const Greeting& hello, const std::optional<crypto::Key>& key) const {
  Greeting offer = newGreeting();
  const std::optional<Salt> salt = saltFor(hello);
  if (!salt) return offer;
  offer.desktopNonce = hello.desktopNonce;
  crypto::Key proof{};
  if (!key || !derive(*key, Purpose::kDeviceProof, *salt, proof)) return offer;
  appendHex(offer.deviceNonce, nonce_);
  appendHex(offer.proof, proof);
  return offer;
}

std::optional<Salt> Handshake::admit(const Greeting& connect, const crypto::Key& key) {
  const std::optional<Salt> salt = saltFor(connect);
  crypto::Key given{};
  crypto::Key due{};
  if (!salt || !sharesVersion(connect) || !readHex(connect.proof, given)) return std::nullopt;
  if (!derive(key, Purpose::kDesktopProof, *salt, due) || !areSameBytes(given, due)) return std::nullopt;
  drawNonce();
  return salt;
}

std::optional<Salt> Handshake::saltFor(const Greeting& greeting) const {
  Salt salt{};
  if (!readHex(greeting.desktopNonce, {salt.begin(), kNonceBytes})) return std::nullopt;
  for (int32_t index = 0; index < kNonceBytes; ++index) salt[kNonceBytes + index] = nonce_[index];
  return salt;
}

}  // namespace twinpet::app
