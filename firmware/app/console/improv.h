#pragma once

#include <optional>
#include <string_view>

#include "app/console/serial_output.h"

namespace twinpet::app {

struct Device;

// Answers Improv Wi-Fi's commands, by which `twinpet wifi` and browsers set the network over USB.
class Improv {
 public:
  void run(Device& device, std::string_view data);
  static void refuseDamaged(SerialOutput& serial);
  // Sends the answers that had to wait for the radio.
  void poll(Device& device);

 private:
  void provision(Device& device, std::string_view arguments);
  void sendNextNetwork(Device& device);

  bool owesTrialResult_ = false;
  std::optional<int32_t> nextNetwork_;
};

}  // namespace twinpet::app
