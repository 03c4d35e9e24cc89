#pragma once

#include "app/input/focus.h"
#include "generated/protocol/checksum.h"

namespace twinpet::app {

inline int32_t withNumber(int32_t checksum, int32_t number) {
  return addToChecksum(checksum, {reinterpret_cast<const uint8_t*>(&number), sizeof number});
}

// Sums up what a key would answer just now, and is 0 while nothing is asked.
inline int32_t questionIdOf(const Device& device) {
  const Focus focus = focusOf(device);
  const int32_t id = withNumber(kEmptyChecksum, static_cast<int32_t>(focus));
  if (focus == Focus::kPairing) return withNumber(id, device.pairingPrompt.code().value_or(0));
  if (focus == Focus::kApproval) return withNumber(id, device.approval.id());
  // A list that its owner has just opened holds no surprise, until a row moves.
  if (focus == Focus::kSessions) return device.sessions.moves() == 0 ? 0 : withNumber(id, device.sessions.moves());
  const SetupPage page = device.setup.page();
  const bool asks = page == SetupPage::kForget || page == SetupPage::kUnpair || page == SetupPage::kReset;
  return focus == Focus::kSetup && asks ? withNumber(id, static_cast<int32_t>(page)) : 0;
}

// For a copy of the screen that may lag: also whether a card's end shows, and which rows do.
inline int32_t shownQuestionIdOf(const Device& device) {
  const Focus focus = focusOf(device);
  int32_t id = questionIdOf(device);
  if (focus == Focus::kApproval) return withNumber(id, device.approval.scroll());
  if (focus != Focus::kSessions) return id;
  for (const RowMessage& row : device.sessions.rows()) id = withNumber(id, row.tag);
  return id;
}

}  // namespace twinpet::app
