#pragma once

#include "generated/screens/keyboard.h"
#include "generated/spec/chat.h"

namespace twinpet::app {

// The message that is being typed, with a cursor. The keyboard has only ASCII.
class Draft {
 public:
  // Takes this tick's keys. False if a sign was refused because the message is full.
  bool edit(const Keyboard& keyboard);
  // Puts a message that was not answered back, before whatever has been typed since.
  void takeBack(std::string_view sent);
  void clear() { erase(0, length_); }

  [[nodiscard]] std::string_view text() const { return {signs_.begin(), static_cast<size_t>(length_)}; }
  [[nodiscard]] int32_t cursor() const { return cursor_; }

 private:
  void editByWords(const Keyboard& keyboard);
  void insert(int32_t at, char sign);
  void erase(int32_t from, int32_t to);
  // Where a word's step from the cursor ends, in the direction -1 or 1.
  [[nodiscard]] int32_t wordEdge(int32_t direction) const;

  // Room for a message that has come back, a space, and a whole new one.
  Array<char, 2 * kMaxTypedBytes + 1> signs_{};
  int32_t length_ = 0;
  int32_t cursor_ = 0;
};

}  // namespace twinpet::app
