#pragma once

#include <cstring>
#include <string_view>

#include "runtime/array.h"
#include "runtime/json_escapes.h"
#include "runtime/text.h"

namespace twinpet {

// Writes text into a buffer. What does not fit is dropped, and remembered.
class Writer {
 public:
  explicit Writer(Span<char> buffer) : buffer_(buffer) {}

  Writer& put(char byte);
  Writer& put(std::string_view text);
  // With two decimals, 50 is written `0.50`.
  Writer& putNumber(int32_t value, int32_t decimals = 0);
  // In quotes, and escaped exactly as JSON.stringify does.
  Writer& putQuoted(std::string_view text);

  // Takes text off the front, once it has been sent.
  void consume(int32_t count);

  [[nodiscard]] std::string_view text() const { return {buffer_.begin(), static_cast<size_t>(length_)}; }
  [[nodiscard]] bool hasOverflowed() const { return hasOverflowed_; }

 private:
  Span<char> buffer_;
  int32_t length_ = 0;
  bool hasOverflowed_ = false;
};

inline Writer& Writer::put(char byte) {
  if (length_ < buffer_.length()) {
    buffer_[length_++] = byte;
  } else {
    hasOverflowed_ = true;
  }
  return *this;
}

inline Writer& Writer::put(std::string_view text) {
  for (const char byte : text) put(byte);
  return *this;
}

inline Writer& Writer::putNumber(int32_t value, int32_t decimals) {
  TextPart::Digits room{};
  std::string_view digits = TextPart(value).spell(room);
  if (value < 0) {
    put('-');
    digits.remove_prefix(1);
  }
  const int32_t count = bytesIn(digits);
  for (int32_t place = count > decimals ? count : decimals + 1; place > 0; --place) {
    if (place == decimals) put('.');
    put(place > count ? '0' : digits[count - place]);
  }
  return *this;
}

inline Writer& Writer::putQuoted(std::string_view text) {
  put('"');
  for (const char byte : text) {
    const auto code = static_cast<uint8_t>(byte);
    if (!needsEscape(byte)) {
      put(byte);
    } else if (const size_t index = kEscapedBytes.find(byte); index != std::string_view::npos) {
      put('\\').put(kEscapeLetters[index]);
    } else {
      put("\\u00").put(kHexDigits[code >> 4]).put(kHexDigits[code & 0xf]);
    }
  }
  return put('"');
}

inline void Writer::consume(int32_t count) {
  require(count >= 0 && count <= length_);
  length_ -= count;
  std::memmove(buffer_.begin(), buffer_.begin() + count, length_);
}

// How many bytes `putQuoted` writes between the quotes.
inline int32_t escapedBytesIn(std::string_view text) {
  auto count = static_cast<int32_t>(text.size());
  for (const char byte : text) {
    if (needsEscape(byte)) count += kEscapedBytes.find(byte) == std::string_view::npos ? 5 : 1;
  }
  return count;
}

}  // namespace twinpet
