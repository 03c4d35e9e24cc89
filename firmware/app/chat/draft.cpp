#include "app/chat/draft.h"

#include "generated/maths/fixed.h"

namespace twinpet::app {

bool Draft::edit(const Keyboard& keyboard) {
  if (keyboard.isDown(Key::kCtrl)) {
    editByWords(keyboard);
    return true;
  }
  const bool hasFn = keyboard.isDown(Key::kFn);
  if (hasFn) cursor_ = clamp(cursor_ + keyboard.stepOf(Key::kLeft, Key::kRight), 0, length_);
  if (keyboard.repeats(Key::kBackspace)) erase(hasFn ? cursor_ : cursor_ - 1, hasFn ? cursor_ + 1 : cursor_);
  if (keyboard.isDown(Key::kAlt)) return true;

  bool hasRoom = true;
  for (const Key key : kKeys) {
    const std::string_view sign = keyboard.typedBy(key);
    // With Fn, only Esc's key types: its sign has no other way.
    if (sign.empty() || (hasFn && key != Key::kEsc)) continue;
    hasRoom = length_ < kMaxTypedBytes;
    if (hasRoom) insert(cursor_, sign[0]);
  }
  return hasRoom;
}

void Draft::takeBack(std::string_view sent) {
  if (length_ > 0) insert(0, ' ');
  for (int32_t at = 0; at < bytesIn(sent); ++at) insert(at, sent[at]);
}

void Draft::editByWords(const Keyboard& keyboard) {
  const int32_t direction = keyboard.stepOf(Key::kLeft, Key::kRight);
  if (direction != 0) cursor_ = wordEdge(direction);
  if (keyboard.wentDown(Key::kA)) cursor_ = 0;
  if (keyboard.wentDown(Key::kE)) cursor_ = length_;
  if (keyboard.repeats(Key::kW) || keyboard.repeats(Key::kBackspace)) erase(wordEdge(-1), cursor_);
  if (keyboard.wentDown(Key::kU)) erase(0, cursor_);
  if (keyboard.wentDown(Key::kK)) erase(cursor_, length_);
}

void Draft::insert(int32_t at, char sign) {
  for (int32_t index = length_++; index > at; --index) signs_[index] = signs_[index - 1];
  signs_[at] = sign;
  if (cursor_ >= at) ++cursor_;
}

void Draft::erase(int32_t from, int32_t to) {
  if (from < 0 || to > length_) return;
  for (int32_t index = to; index < length_; ++index) signs_[from + index - to] = signs_[index];
  length_ -= to - from;
  cursor_ = from;
}

int32_t Draft::wordEdge(int32_t direction) const {
  const int32_t end = direction < 0 ? 0 : length_;
  const auto passesSpace = [&](int32_t at) { return signs_[direction < 0 ? at - 1 : at] == ' '; };
  int32_t at = cursor_;
  while (at != end && passesSpace(at)) at += direction;
  while (at != end && !passesSpace(at)) at += direction;
  return at;
}

}  // namespace twinpet::app
