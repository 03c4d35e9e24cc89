#pragma once

#include "generated/protocol/beacon_of.h"
#include "generated/protocol/steering.h"

namespace twinpet::app {

struct Device;

class BeaconSender {
 public:
  void start();
  void setMode(Mode mode) { sender_.mode = mode; }
  // Sends a beacon if one is due, or if something has changed that should not wait.
  void poll(const Device& device, int32_t elapsedMs);

  [[nodiscard]] const Sender& sender() const { return sender_; }

 private:
  void send(const Device& device);

  Sender sender_{};
  Beacon last_;
  int32_t dueInMs_ = 0;
  Steering steering_;
};

}  // namespace twinpet::app
