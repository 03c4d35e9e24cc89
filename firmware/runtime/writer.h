#pragma once

#include <string_view>

#include "runtime/array.h"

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

// How many bytes `putQuoted` writes between the quotes.
int32_t escapedBytesIn(std::string_view text);

}  // namespace twinpet
