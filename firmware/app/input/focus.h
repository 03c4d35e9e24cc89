#pragma once

#include "app/device.h"

namespace twinpet::app {

// What fills the screen and has the keys. Of those that are open, the first in this order does.
enum class Focus : uint8_t { kPairing, kApproval, kSetup, kChat, kMotions, kSessions, kGrowth, kPet };

inline Focus focusOf(const Device& device) {
  if (device.pairingPrompt.code()) return Focus::kPairing;
  if (device.approval.isOpen()) return Focus::kApproval;
  if (device.setup.isOpen()) return Focus::kSetup;
  if (device.chat.isOpen()) return Focus::kChat;
  if (device.motionPanel.isOpen) return Focus::kMotions;
  if (device.sessions.isOpen()) return Focus::kSessions;
  return device.growth.isOpen() ? Focus::kGrowth : Focus::kPet;
}

inline Mode modeOf(const Device& device) {
  if (device.setup.isOpen()) return Mode::kSetup;
  return device.chat.isOpen() ? Mode::kChat : Mode::kCompanion;
}

inline bool isPetInSight(Focus focus) { return focus == Focus::kPet || focus == Focus::kChat; }

// While it rests, the screen is dim and slow.
inline bool isResting(const Device& device) {
  return device.pet.state == State::kSleep && isPetInSight(focusOf(device));
}

}  // namespace twinpet::app
