// The C++ half of shared/runtime/text.ts.
#pragma once

#include <string_view>

#include "runtime/array.h"

namespace twinpet {

constexpr int32_t bytesIn(std::string_view text) { return static_cast<int32_t>(text.size()); }

inline Span<const uint8_t> bytesOf(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), bytesIn(text)};
}

// Takes all that comes before the mark off the front of a text. The mark goes too.
constexpr std::string_view takeUntil(std::string_view& text, char mark) {
  const size_t end = text.find(mark);
  const std::string_view taken(text.data(), end == std::string_view::npos ? text.size() : end);
  text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
  return taken;
}

constexpr bool continuesCharacter(char byte) { return (static_cast<uint8_t>(byte) & 0xc0) == 0x80; }

template <int32_t N>
class Text {
 public:
  constexpr Text() = default;
  constexpr Text(std::string_view start) { append(start); }

  [[nodiscard]] constexpr int32_t length() const { return length_; }
  constexpr operator std::string_view() const { return {bytes_, static_cast<size_t>(length_)}; }
  // For vendors' functions. It always ends in a zero.
  [[nodiscard]] constexpr const char* cString() const { return bytes_; }

  [[nodiscard]] constexpr int32_t byteAt(int32_t index) const {
    return static_cast<uint8_t>(Span<const char>(bytes_, length_)[index]);
  }

  constexpr bool append(std::string_view more) {
    int32_t count = bytesIn(more);
    if (count > N - length_) {
      count = N - length_;
      while (count > 0 && continuesCharacter(more[count])) --count;
    }
    for (int32_t index = 0; index < count; ++index) bytes_[length_ + index] = more[index];
    length_ += count;
    bytes_[length_] = '\0';
    return count == bytesIn(more);
  }

  constexpr void clear() {
    length_ = 0;
    bytes_[0] = '\0';
  }

 private:
  char bytes_[N + 1]{};
  int32_t length_ = 0;
};

}  // namespace twinpet
