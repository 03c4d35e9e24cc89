#pragma once

#include <string_view>

namespace twinpet {

// JSON's short escapes: each byte, and the letter that follows the backslash.
inline constexpr std::string_view kEscapedBytes = "\"\\/\b\f\n\r\t";
inline constexpr std::string_view kEscapeLetters = "\"\\/bfnrt";

constexpr bool needsEscape(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\'; }

inline constexpr std::string_view kHexDigits = "0123456789abcdef";

}  // namespace twinpet
