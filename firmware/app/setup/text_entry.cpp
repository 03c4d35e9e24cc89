#include "app/setup/text_entry.h"

namespace twinpet::app {

void TextEntry::begin(std::string_view text, int32_t maxLength) {
  signs_ = {};
  maxLength_ = maxLength;
  for (length_ = 0; length_ < minOf(bytesIn(text), maxLength); ++length_) signs_[length_] = text[length_];
}

void TextEntry::poll(const Keyboard& keyboard) {
  if (keyboard.repeats(Key::kBackspace) && length_ > 0) signs_[--length_] = '\0';
  const auto& rows = keyboard.isDown(Key::kShift) ? kShiftedRows : kPlainRows;
  for (const Key key : kKeys) {
    if (!keyboard.wentDown(key) || length_ == maxLength_) continue;
    const auto index = static_cast<int32_t>(key);
    const char sign = rows[index / kKeyboardColumns][index % kKeyboardColumns];
    if (sign != ' ' || key == Key::kSpace) signs_[length_++] = sign;
  }
}

}  // namespace twinpet::app
