// Generated from shared/screens/notices/toasts.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/notice_messages.h"
#include "generated/screens/keyboard.h"
#include "generated/spec/notices.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kToastMs = 3000;
inline constexpr int32_t kMaxToasts = 4;

// Lines that say what has gone wrong, and take no keys. They show one after another.
class Toasts {
 public:
  void add(const ToastMessage& toast);
  void say(std::string_view text, bool stays);
  void poll(const Keyboard& keyboard, int32_t elapsedMs);

  List<ToastMessage, kMaxToasts> waiting{};

 private:
  int32_t shownMs_ = 0;
};

inline void Toasts::add(const ToastMessage& toast) {
  List<ToastMessage, kMaxToasts>& waiting = this->waiting;
  // One that would pass by itself is old news now.
  if (waiting.length() > 0 && !waiting[waiting.length() - 1].stays) waiting.removeAt(waiting.length() - 1);
  if (waiting.isFull()) waiting.removeAt(waiting.length() - 1);
  if (waiting.length() == 0) shownMs_ = 0;
  waiting.push(toast);
}

inline void Toasts::say(std::string_view text, bool stays) {
  add(ToastMessage{{text}, stays});
}

// While the first is on the screen.
inline void Toasts::poll(const Keyboard& keyboard, int32_t elapsedMs) {
  if (waiting.length() == 0) return;
  shownMs_ += minOf(elapsedMs, kToastMs - shownMs_);
  if (shownMs_ < kToastMs || (waiting[0].stays && !keyboard.anyWentDown())) return;
  waiting.removeAt(0);
  shownMs_ = 0;
}

}  // namespace twinpet
