#pragma once

#include "app/device.h"

namespace twinpet::app {

// What fills the screen and has the keys. Of those that are open, the first in this order does.
enum class Focus : uint8_t { kPairing, kApproval, kSetup, kSessions, kGrowth, kPet };

inline Focus focusOf(const Device& device) {
  if (device.pairingPrompt.code()) return Focus::kPairing;
  if (device.approval.isOpen()) return Focus::kApproval;
  if (device.setup.isOpen()) return Focus::kSetup;
  if (device.sessions.isOpen()) return Focus::kSessions;
  return device.growth.isOpen() ? Focus::kGrowth : Focus::kPet;
}

// While it rests, the screen is dim and slow.
inline bool isResting(const Device& device) {
  return device.pet.state == State::kSleep && focusOf(device) == Focus::kPet;
}

}  // namespace twinpet::app
