#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/writer.h"

namespace twinpet {

// One value that the reader has found to be well formed. It points into the input.
struct JsonValue {
  // A `kText` is what it says: a string with no escapes, or one that a person typed.
  enum class Kind : uint8_t { kNull, kFalse, kTrue, kNumber, kText, kEscapedText, kNested };

  Kind kind = Kind::kNull;
  // A number's digits, or a string's inside.
  std::string_view text;

  [[nodiscard]] bool isText() const { return kind == Kind::kText || kind == Kind::kEscapedText; }
};

constexpr bool isDigit(char sign) { return sign >= '0' && sign <= '9'; }

struct ScaledNumber {
  // Rounded, halves away from zero. It stops growing far beyond 32 bits.
  int64_t value;
  bool isExact;
};

// A number in steps of its last decimal: 0.5 with two decimals is 50. It uses no floating point.
ScaledNumber scaleNumber(const JsonValue& number, int32_t decimals);

// A string with its escapes undone. It uses the buffer only if there are any, and gives nothing if that overflows.
std::optional<std::string_view> unescape(const JsonValue& string, Span<char> buffer);

}  // namespace twinpet
