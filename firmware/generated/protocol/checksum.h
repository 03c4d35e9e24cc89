// Generated from shared/protocol/checksum.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/limits.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kEmptyChecksum = 0x011c9dc5;

inline int32_t withNumber(int32_t checksum, int32_t value) {
  return wrapMul(checksum ^ value, 0x01000193) & kLargestInteger;
}

// FNV-1a in 31 bits, a piece at a time. It names a file and shows damage; the link itself keeps forgers out.
inline int32_t addToChecksum(int32_t checksum, Span<const uint8_t> bytes) {
  int32_t sum = checksum;
  for (int32_t at = 0; at < bytes.length(); ++at) sum = withNumber(sum, bytes[at]);
  return sum;
}

}  // namespace twinpet
