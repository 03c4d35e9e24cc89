#pragma once

#include <optional>

#include "app/board.h"
#include "app/console/serial_output.h"

namespace twinpet::app {

// Restarts once the port has taken the last words, or after a moment if nobody reads them.
class Restart {
 public:
  void request() { patienceMs_ = patienceMs_.value_or(kPatienceMs); }

  void poll(const SerialOutput& serial, int32_t elapsedMs) {
    if (!patienceMs_) return;
    *patienceMs_ -= elapsedMs;
    if (!serial.isEmpty() && *patienceMs_ > 0) return;
    patienceMs_.reset();
    board::restart();
  }

 private:
  static constexpr int32_t kPatienceMs = 500;

  std::optional<int32_t> patienceMs_;
};

}  // namespace twinpet::app
