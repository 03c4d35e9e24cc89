#pragma once

#include <string>

#include "app/link/sealing.h"
#include "fuzz/device.h"
#include "generated/protocol/channel.h"
#include "generated/protocol/messages.h"

namespace twinpet::fuzz {

// A desktop that has the key, so that the fuzzer's bytes get past the handshake, the seal and the numbering.
class DesktopEnd {
 public:
  Path path = Path::kUsb;

  void connect();
  // The connection's next message, with these keys after its envelope's.
  void send(MessageKind kind, std::string_view members);
  // Sealed if it goes by UDP, and otherwise just as it is.
  void sendWhole(std::string_view message, Purpose purpose = Purpose::kToDevice);
  // Lets time pass, and keeps the connection if that is not too long.
  void wait(uint32_t ms);

  [[nodiscard]] bool hasHeard(MessageKind kind) const { return heard_[kind]; }

 private:
  void listen();
  void hear(std::string_view message);

  app::Salt salt_{};
  Greeting offer_;
  int32_t sealedCount_ = 0;
  int32_t sequence_ = 0;
  int32_t received_ = 0;
  EnumMap<MessageKind, bool> heard_{};
};

}  // namespace twinpet::fuzz
