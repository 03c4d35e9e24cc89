#pragma once

#include "app/screen/status_bar.h"
#include "generated/screens/keyboard.h"
#include "generated/ui/card.h"

namespace twinpet::app {

// Up and down move a card by a line, and left and right by a page.
inline int32_t linesAskedFor(const Keyboard& keyboard) {
  return keyboard.stepOf(Key::kUp, Key::kDown) + keyboard.stepOf(Key::kLeft, Key::kRight) * bodyLines(kBelowBar);
}

}  // namespace twinpet::app
