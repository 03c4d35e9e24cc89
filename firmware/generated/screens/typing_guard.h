// Generated from shared/screens/typing-guard.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/screens/keyboard.h"
#include "generated/spec/keyboard.h"
#include "generated/spec/notices.h"
#include "runtime/runtime.h"

namespace twinpet {

// Someone who looks at the keys may type on after a slip has closed the line, or after an R that did not open it.
// Until they pause, their letters answer nothing.
class TypingGuard {
 public:
  bool isOn() const;
  void poll(const Keyboard& keyboard, bool isInLine, bool mayOpenLine, int32_t elapsedMs);

 private:
  int32_t leftMs_ = 0;
  Key lastKey_ = Key::kR;
};

inline bool TypingGuard::isOn() const { return leftMs_ > 0; }

inline void TypingGuard::poll(const Keyboard& keyboard, bool isInLine, bool mayOpenLine, int32_t elapsedMs) {
  const bool wasOn = isOn();
  leftMs_ = isInLine ? kCardGuardMs : maxOf(leftMs_ - elapsedMs, 0);
  if (isInLine) lastKey_ = Key::kEnter;
  if (isInLine || !keyboard.anyWentDown()) return;
  for (const Key key : kKeys) {
    if (keyboard.typedBy(key) == "" ||
        key == Key::kUp ||
        key == Key::kDown ||
        key == Key::kLeft ||
        key == Key::kRight)
      continue;
    // The same key again is insisting, and not typing.
    if (wasOn ? key != lastKey_ : key == Key::kR && mayOpenLine) leftMs_ = kTypingPauseMs;
    lastKey_ = key;
  }
}

}  // namespace twinpet
