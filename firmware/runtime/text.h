// The C++ half of shared/runtime/text.ts.
#pragma once

#include <initializer_list>
#include <optional>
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
class Text;

// One part of a template literal: a string, a text, a number or a boolean.
class TextPart {
 public:
  // A sign and ten digits.
  using Digits = Array<char, 11>;

  TextPart(std::string_view text) : text_(text) {}
  TextPart(const char* text) : text_(text) {}
  template <int32_t N>
  TextPart(const Text<N>& text) : text_(text) {}
  template <typename T, typename = std::enable_if_t<std::is_integral_v<T>>>
  TextPart(T value) {
    if constexpr (std::is_same_v<T, bool>) {
      text_ = value ? "true" : "false";
    } else {
      number_ = value;
    }
  }

  // A number is written in `digits`.
  std::string_view spell(Digits& digits) const {
    if (!number_) return text_;
    char* first = digits.end();
    // Unsigned, because the least integer has no positive twin.
    uint32_t rest = *number_ < 0 ? 0U - static_cast<uint32_t>(*number_) : static_cast<uint32_t>(*number_);
    for (; rest > 0 || first == digits.end(); rest /= 10) *--first = static_cast<char>('0' + rest % 10);
    if (*number_ < 0) *--first = '-';
    return {first, static_cast<size_t>(digits.end() - first)};
  }

 private:
  std::string_view text_;
  std::optional<int32_t> number_;
};

// These two are not in `Text`, so that there is one copy of them for all capacities. `room` includes the final zero.
constexpr bool appendString(Span<char> room, int32_t& length, std::string_view more) {
  int32_t count = bytesIn(more);
  if (count >= room.length() - length) {
    count = room.length() - length - 1;
    while (count > 0 && continuesCharacter(more[count])) --count;
  }
  for (int32_t index = 0; index < count; ++index) room[length + index] = more[index];
  length += count;
  room[length] = '\0';
  return count == bytesIn(more);
}

inline bool appendParts(Span<char> room, int32_t& length, std::initializer_list<TextPart> parts) {
  TextPart::Digits digits{};
  for (const TextPart& part : parts) {
    if (!appendString(room, length, part.spell(digits))) return false;
  }
  return true;
}

template <int32_t N>
class Text {
 public:
  constexpr Text() = default;
  constexpr Text(std::string_view start) { appendString({bytes_, N + 1}, length_, start); }

  [[nodiscard]] constexpr int32_t length() const { return length_; }
  [[nodiscard]] constexpr std::string_view view() const { return {bytes_, static_cast<size_t>(length_)}; }
  constexpr operator std::string_view() const { return view(); }
  // For vendors' functions. It always ends in a zero.
  [[nodiscard]] constexpr const char* cString() const { return bytes_; }

  [[nodiscard]] constexpr int32_t byteAt(int32_t index) const {
    return static_cast<uint8_t>(Span<const char>(bytes_, length_)[index]);
  }

  // It stops at the first character that does not fit. All parts are taken as they were before it began.
  template <typename... Parts>
  bool append(const Parts&... parts) {
    return appendParts({bytes_, N + 1}, length_, {TextPart(parts)...});
  }

  // The parts may point into this text. What it held before is wiped.
  template <typename... Parts>
  bool set(const Parts&... parts) {
    Text fresh;
    const bool isWhole = fresh.append(parts...);
    *this = fresh;
    return isWhole;
  }

  constexpr void clear() {
    length_ = 0;
    bytes_[0] = '\0';
  }

 private:
  char bytes_[N + 1]{};
  int32_t length_ = 0;
};

// A template literal.
template <int32_t N, typename... Parts>
Text<N> textOf(const Parts&... parts) {
  Text<N> text;
  text.append(parts...);
  return text;
}

}  // namespace twinpet
