#pragma once

#include "generated/link/beacon_of.h"
#include "generated/spec/network.h"

namespace twinpet::app {

class BeaconSender {
 public:
  void start();
  void setMode(Mode mode) { sender_.mode = mode; }
  // Sends a beacon if one is due, or if something has changed that should not wait.
  void poll(const Pet& pet, Weather preview, const Network& network, int32_t elapsedMs);

  [[nodiscard]] const Sender& sender() const { return sender_; }

 private:
  void send(const Pet& pet, const Network& network);

  Sender sender_{};
  Beacon last_;
  int32_t dueInMs_ = 0;
  bool wasSteered_ = false;
  bool owesSteering_ = false;
};

}  // namespace twinpet::app
