// Generated from shared/maths/bytes.ts by `npm run gen`. Do not edit.
// Little-endian numbers in bytes.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline int32_t read16(Span<const uint8_t> bytes, int32_t at) { return bytes[at] | wrapMul(bytes[at + 1], 1 << 8); }

// The top bit is dropped, so an offset is never negative.
inline int32_t read31(Span<const uint8_t> bytes, int32_t at) {
  return read16(bytes, at) | wrapMul(read16(bytes, at + 2) & 0x7fff, 1 << 16);
}

}  // namespace twinpet
