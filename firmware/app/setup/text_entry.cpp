#include "app/setup/text_entry.h"

namespace twinpet::app {

void TextEntry::begin(std::string_view text, int32_t maxLength) {
  signs_ = {};
  maxLength_ = maxLength;
  for (length_ = 0; length_ < minOf(bytesIn(text), maxLength); ++length_) signs_[length_] = text[length_];
}

void TextEntry::poll(const Keyboard& keyboard) {
  if (keyboard.repeats(Key::kBackspace) && length_ > 0) signs_[--length_] = '\0';
  for (const Key key : kKeys) {
    const std::string_view sign = keyboard.typedBy(key);
    if (!sign.empty() && length_ < maxLength_) signs_[length_++] = sign[0];
  }
}

}  // namespace twinpet::app
