#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/integer.h"
#include "runtime/json_escapes.h"
#include "runtime/utf8.h"
#include "runtime/writer.h"

namespace twinpet {

// One value that the reader has found to be well formed. It points into the input.
struct JsonValue {
  // A `kText` is what it says: a string with no escapes, or one that a person typed.
  enum class Kind : uint8_t { kNull, kFalse, kTrue, kNumber, kText, kEscapedText, kArray, kObject };

  Kind kind = Kind::kNull;
  // A number's digits, a string's inside, or the whole of an array or an object.
  std::string_view text;

  [[nodiscard]] bool isText() const { return kind == Kind::kText || kind == Kind::kEscapedText; }
};

constexpr bool isDigit(char sign) { return sign >= '0' && sign <= '9'; }

struct ScaledNumber {
  // Rounded, halves away from zero. It stops growing far beyond 32 bits.
  int64_t value;
  bool isExact;
};

namespace codec_detail {

inline constexpr int64_t kFarBeyond = 1'000'000'000'000;
// No number that a decoder reads has so many digits that a larger exponent could matter.
inline constexpr int32_t kLargestExponent = 100'000;

inline int32_t exponentOf(std::string_view text) {
  int32_t exponent = 0;
  for (const char sign : text) {
    if (isDigit(sign)) exponent = minOf(exponent * 10 + (sign - '0'), kLargestExponent);
  }
  return text.find('-') == std::string_view::npos ? exponent : -exponent;
}

// Takes the four hex digits of a `\u` escape off the front.
inline int32_t takeCodeUnit(std::string_view& text) {
  int32_t unit = 0;
  for (size_t at = 0; at < 4; ++at) {
    unit = unit * 16 + static_cast<int32_t>(kHexDigits.find(static_cast<char>(text[at] | 0x20)));
  }
  text.remove_prefix(4);
  return unit;
}

// A pair of surrogates is one character. One alone is replaced, as it is in JavaScript's UTF-8.
inline int32_t takeEscapedCharacter(std::string_view& text) {
  const int32_t high = takeCodeUnit(text);
  if (!isSurrogate(high)) return high;
  if (high >= 0xdc00 || text.size() < 2 || text[0] != '\\' || text[1] != 'u') return kReplacementCharacter;
  std::string_view rest = text;
  rest.remove_prefix(2);
  const int32_t low = takeCodeUnit(rest);
  if (low < 0xdc00 || !isSurrogate(low)) return kReplacementCharacter;
  text = rest;
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

// `wholeDigits` is how many digits stand before the point, but for any exponent.
inline ScaledNumber movePoint(std::string_view digits, int32_t wholeDigits) {
  size_t mark = 0;
  while (mark < digits.size() && digits[mark] != 'e' && digits[mark] != 'E') ++mark;
  if (mark < digits.size()) wholeDigits += exponentOf({digits.data() + mark, digits.size() - mark});
  digits.remove_suffix(digits.size() - mark);

  ScaledNumber result = {0, true};
  for (const char digit : digits) {
    if (digit == '.') continue;
    if (wholeDigits > 0 && result.value < kFarBeyond) result.value = result.value * 10 + (digit - '0');
    if (wholeDigits == 0 && digit >= '5') ++result.value;
    if (wholeDigits <= 0 && digit != '0') result.isExact = false;
    --wholeDigits;
  }
  for (; wholeDigits > 0 && result.value > 0 && result.value < kFarBeyond; --wholeDigits) result.value *= 10;
  return result;
}

}  // namespace codec_detail

// A number in steps of its last decimal: 0.5 with two decimals is 50. It uses no floating point.
inline ScaledNumber scaleNumber(const JsonValue& number, int32_t decimals) {
  std::string_view digits = number.text;
  const bool isNegative = digits[0] == '-';
  if (isNegative) digits.remove_prefix(1);

  // Most numbers are whole, and are read in this one pass.
  ScaledNumber result = {0, true};
  size_t point = 0;
  for (; point < digits.size() && isDigit(digits[point]); ++point) {
    if (result.value < codec_detail::kFarBeyond) result.value = result.value * 10 + (digits[point] - '0');
  }
  if (point < digits.size() || decimals > 0)
    result = codec_detail::movePoint(digits, static_cast<int32_t>(point) + decimals);
  if (isNegative) result.value = -result.value;
  return result;
}

// A string with its escapes undone. It uses the buffer only if there are any, and gives nothing if that overflows.
inline std::optional<std::string_view> unescape(const JsonValue& string, Span<char> buffer) {
  std::string_view rest = string.text;
  if (string.kind == JsonValue::Kind::kText) return rest;

  Writer out(buffer);
  while (!rest.empty()) {
    if (rest[0] != '\\') {
      out.put(rest[0]);
      rest.remove_prefix(1);
      continue;
    }
    const char letter = rest[1];
    rest.remove_prefix(2);
    if (letter == 'u') {
      putCharacter(out, codec_detail::takeEscapedCharacter(rest));
    } else {
      out.put(kEscapedBytes[kEscapeLetters.find(letter)]);
    }
  }
  if (out.hasOverflowed()) return std::nullopt;
  return out.text();
}

}  // namespace twinpet
