// Generated from shared/text/utf8.ts by `npm run gen`. Do not edit.
// Text is drawn from its UTF-8 bytes, and places in it are byte offsets. Any bytes at all are safe to read.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kReplacement = 0xfffd;

// Where the next character starts.
inline int32_t afterCharacter(Span<const uint8_t> text, int32_t at) {
  int32_t end = at + 1;
  while (end < text.length() && end < at + 4 && text[at] >= 0xc0 && (text[end] & 0xc0) == 0x80) ++end;
  return end;
}

inline int32_t characterAt(Span<const uint8_t> text, int32_t at) {
  const int32_t first = text[at];
  if (first < 0x80) return first;
  const int32_t tail = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
  if (afterCharacter(text, at) != at + 1 + tail) return kReplacement;
  int32_t code = first & (0x3f >> tail);
  for (int32_t index = 1; index <= tail; ++index) code = wrapMul(code, 1 << 6) | (text[at + index] & 0x3f);
  // An overlong form must not pass for the character that it spells.
  return code < (tail == 1 ? 0x80 : wrapMul(2, 1 << (5 * tail))) ? kReplacement : code;
}

}  // namespace twinpet
