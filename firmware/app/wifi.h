#pragma once

#include "generated/spec/network.h"
#include "runtime/writer.h"

namespace twinpet::app {

// Keeps the device on its network. It asks the board how things stand, because the disconnect event can fail to come.
class Wifi {
 public:
  void join(const Network& network, Writer& log);
  void poll(const Network& network, int32_t elapsedMs, Writer& log);

  [[nodiscard]] bool isJoined() const { return address_ != 0; }
  void describe(const Network& network, Writer& out) const;

 private:
  uint32_t address_ = 0;
  int32_t retryInMs_ = 0;
};

}  // namespace twinpet::app
