#pragma once

#include "app/focus.h"
#include "generated/link/checksum.h"

namespace twinpet::app {

inline int32_t withNumber(int32_t checksum, int32_t number) {
  return addToChecksum(checksum, {reinterpret_cast<const uint8_t*>(&number), sizeof number});
}

// Sums up what a key would answer just now, and is 0 while nothing is asked.
inline int32_t questionIdOf(const Device& device) {
  const Focus focus = focusOf(device);
  int32_t id = withNumber(kEmptyChecksum, static_cast<int32_t>(focus));
  if (focus == Focus::kPairing) return withNumber(id, device.pairingPrompt.code().value_or(0));
  if (focus == Focus::kApproval) {
    const Card card = device.approval.card(device.config.settings.language);
    // With the scroll, since a card may be allowed only by someone who has seen its end.
    return withNumber(addToChecksum(addToChecksum(id, card.title), card.body), device.approval.scroll());
  }
  if (focus == Focus::kSessions) {
    for (const RowMessage& row : device.sessions.rows()) id = withNumber(id, row.tag);
    return id;
  }
  const SetupPage page = device.setup.page();
  const bool asks = page == SetupPage::kForget || page == SetupPage::kUnpair || page == SetupPage::kReset;
  return focus == Focus::kSetup && asks ? withNumber(id, static_cast<int32_t>(page)) : 0;
}

}  // namespace twinpet::app
