#pragma once

#include "generated/protocol/messages.h"

namespace twinpet::app {

struct Device;

// A computer on USB asks to be paired, and the owner answers with a key.
class PairingPrompt {
 public:
  void hear(Device& device, const PairMessage& request);
  void advance(int32_t elapsedMs);
  // True if the card is up, in which case the keys belong to it.
  bool poll(Device& device);

  // The code to show, while an answer is awaited.
  [[nodiscard]] std::optional<int32_t> code() const;

 private:
  void answer(Device& device, PairingAnswer given);

  PairMessage request_;
  // The card has been up for long enough to take a key.
  bool isReady_ = false;
  PairingAnswer answer_ = PairingAnswer::kWaiting;
  // It remembers a request for as long as the computer repeats it.
  int32_t rememberForMs_ = 0;
};

}  // namespace twinpet::app
