#pragma once

#include "app/link/sealing.h"
#include "generated/protocol/messages.h"

namespace twinpet::app {

// The device's side of the handshake. A `hello` changes nothing, so one that is replayed does no harm.
// The nonce on offer is used up by the `connect` that names it, so that cannot be replayed at all.
class Handshake {
 public:
  void drawNonce() { fillAtRandom(nonce_); }

  // With no key, it says only what it is.
  [[nodiscard]] Greeting offerFor(const Greeting& hello, const std::optional<crypto::Key>& key) const;
  // The new connection's salt, if the desktop has proved that it has the key.
  std::optional<Salt> admit(const Greeting& connect, const crypto::Key& key);

 private:
  [[nodiscard]] std::optional<Salt> saltFor(const Greeting& greeting) const;

  Array<uint8_t, kNonceBytes> nonce_{};
};

}  // namespace twinpet::app
