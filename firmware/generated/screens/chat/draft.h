// Generated from shared/screens/chat/draft.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/screens/keyboard.h"
#include "generated/spec/chat.h"
#include "generated/spec/keyboard.h"
#include "runtime/runtime.h"

namespace twinpet {

// Room for a message that has come back, a space, and a whole new one.
inline constexpr int32_t kDraftBytes = 2 * kMaxTypedBytes + 1;

// The message that is being typed, with a cursor. The keyboard has only ASCII.
class Draft {
 public:
  bool edit(const Keyboard& keyboard);
  void takeBack(std::string_view sent);
  void clear();

  Text<kDraftBytes> text{};
  int32_t cursor = 0;

 private:
  void editByWords(const Keyboard& keyboard);
  void erase(int32_t from, int32_t to);
  int32_t wordEdge(int32_t direction) const;
};

// Where a word's step from the cursor ends, in the direction -1 or 1.
inline int32_t Draft::wordEdge(int32_t direction) const {
  const int32_t end = direction < 0 ? 0 : text.length();
  const int32_t ahead = minOf(direction, 0);
  int32_t at = cursor;
  while (at != end && js::charAt(text, at + ahead) == " ") at += direction;
  while (at != end && js::charAt(text, at + ahead) != " ") at += direction;
  return at;
}

inline void Draft::erase(int32_t from, int32_t to) {
  text.set(js::slice(text, 0, from), js::slice(text, to));
  cursor = from;
}

inline void Draft::editByWords(const Keyboard& keyboard) {
  const int32_t direction = keyboard.stepOf(Key::kLeft, Key::kRight);
  if (direction != 0) cursor = wordEdge(direction);
  if (keyboard.wentDown(Key::kA)) cursor = 0;
  if (keyboard.wentDown(Key::kE)) cursor = text.length();
  if (keyboard.repeats(Key::kW) || keyboard.repeats(Key::kBackspace)) erase(wordEdge(-1), cursor);
  if (keyboard.wentDown(Key::kU)) erase(0, cursor);
  if (keyboard.wentDown(Key::kK)) erase(cursor, text.length());
}

// Takes this tick's keys. False if a sign was refused because the message is full.
inline bool Draft::edit(const Keyboard& keyboard) {
  if (keyboard.isDown(Key::kCtrl)) {
    editByWords(keyboard);
    return true;
  }
  const bool hasFn = keyboard.isDown(Key::kFn);
  if (hasFn) cursor = clamp(cursor + keyboard.stepOf(Key::kLeft, Key::kRight), 0, text.length());
  const int32_t doomed = hasFn ? cursor : cursor - 1;
  if (keyboard.repeats(Key::kBackspace) && doomed >= 0) erase(doomed, doomed + 1);
  if (keyboard.isDown(Key::kAlt)) return true;

  for (const Key key : kKeys) {
    const std::string_view sign = keyboard.typedBy(key);
    // With Fn, only Esc's key types: its sign has no other way.
    if (sign == "" || (hasFn && key != Key::kEsc)) continue;
    if (text.length() >= kMaxTypedBytes) return false;
    text.set(js::slice(text, 0, cursor), sign, js::slice(text, cursor));
    ++cursor;
  }
  return true;
}

// Puts a message that was not answered back, before whatever has been typed since.
inline void Draft::takeBack(std::string_view sent) {
  const int32_t fromEnd = text.length() - cursor;
  text.set(sent, text.length() > 0 ? " " : "", text);
  cursor = text.length() - fromEnd;
}

inline void Draft::clear() {
  erase(0, text.length());
}

}  // namespace twinpet
