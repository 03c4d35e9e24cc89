#pragma once

#include "generated/protocol/chat_messages.h"

namespace twinpet::app {

// The few lines of the conversation that the desktop has sent, and which of them show.
struct ChatPage {
  PageMessage place;
  Array<LineMessage, kChatSlots> slots{};

  void keep(const LineMessage& line) { slots[line.index % kChatSlots] = line; }

  [[nodiscard]] int32_t rows() const { return minOf(place.total - place.top, kChatRows); }

  // Null while the page is on its way to somewhere far off.
  [[nodiscard]] const LineMessage* lineIn(int32_t row) const {
    const LineMessage& line = slots[(place.top + row) % kChatSlots];
    return line.index == place.top + row ? &line : nullptr;
  }
};

}  // namespace twinpet::app
