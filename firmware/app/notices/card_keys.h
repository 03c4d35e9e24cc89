#pragma once

#include "app/keyboard.h"
#include "app/status_bar.h"
#include "generated/ui/card.h"

namespace twinpet::app {

// Up and down move a card by a line, and left and right by a page.
inline int32_t linesAskedFor(const Keyboard& keyboard) {
  const auto step = [&](Key less, Key more) {
    return (keyboard.repeats(more) ? 1 : 0) - (keyboard.repeats(less) ? 1 : 0);
  };
  return step(Key::kUp, Key::kDown) + step(Key::kLeft, Key::kRight) * bodyLines(kBelowBar);
}

}  // namespace twinpet::app
