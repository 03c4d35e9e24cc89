#pragma once

#include <string_view>

#include "runtime/text.h"
#include "runtime/writer.h"

namespace twinpet {

inline constexpr int32_t kReplacementCharacter = 0xfffd;

constexpr bool isSurrogate(int32_t code) { return code >= 0xd800 && code <= 0xdfff; }

namespace codec_detail {

// The least character that needs one, two and three bytes after its first.
inline constexpr Array<int32_t, 3> kLeastWithTail = {{0x80, 0x800, 0x10000}};
inline constexpr int32_t kLastCharacter = 0x10ffff;

}  // namespace codec_detail

// False for cut-off and overlong characters, surrogates, and anything past U+10FFFF.
inline bool isUtf8(std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    const auto first = static_cast<uint8_t>(text[at++]);
    if (first < 0x80) continue;
    if (first < 0xc0 || first >= 0xf8) return false;
    const int32_t tail = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
    int32_t code = first & (0x3f >> tail);
    for (int32_t count = 0; count < tail; ++count) {
      if (at == text.size() || !continuesCharacter(text[at])) return false;
      code = (code << 6) | (text[at++] & 0x3f);
    }
    if (code < codec_detail::kLeastWithTail[tail - 1] || code > codec_detail::kLastCharacter || isSurrogate(code))
      return false;
  }
  return true;
}

inline void putCharacter(Writer& out, int32_t code) {
  int32_t tail = 0;
  while (tail < codec_detail::kLeastWithTail.length() && code >= codec_detail::kLeastWithTail[tail]) ++tail;
  const int32_t mark = tail == 0 ? 0 : 0xff80 >> tail;
  out.put(static_cast<char>(mark | (code >> (6 * tail))));
  while (tail-- > 0) out.put(static_cast<char>(0x80 | ((code >> (6 * tail)) & 0x3f)));
}

}  // namespace twinpet
