// Generated from shared/protocol/slots.ts by `npm run gen`. Do not edit.
// The device's data partition has two slots for a pack, so that the old one stays whole while a new one arrives.
#pragma once

#include "generated/maths/bytes.h"
#include "generated/protocol/link.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kPackSlots = 2;
// A whole number of sectors.
inline constexpr int32_t kSlotBytes = 176 * 4096;

// A slot begins with a mark of three little-endian words, which is written last of all.
inline constexpr int32_t kMarkGenerationAt = 0;
inline constexpr int32_t kMarkLengthAt = 4;
inline constexpr int32_t kMarkChecksumAt = 8;
inline constexpr int32_t kMarkBytes = 12;
inline constexpr int32_t kSlotPackAt = kPieceBytes;

struct SlotMark {
  // The greater is the newer.
  int32_t generation;
  int32_t length;
  int32_t checksum;
};

inline SlotMark markOfSlot(Span<const uint8_t> slot) {
  return {read31(slot, kMarkGenerationAt), read31(slot, kMarkLengthAt), read31(slot, kMarkChecksumAt)};
}

inline void writeMark(Span<uint8_t> bytes, const SlotMark& mark) {
  for (int32_t index = 0; index < 4; ++index) {
    bytes[kMarkGenerationAt + index] = static_cast<uint8_t>(mark.generation >> (8 * index));
    bytes[kMarkLengthAt + index] = static_cast<uint8_t>(mark.length >> (8 * index));
    bytes[kMarkChecksumAt + index] = static_cast<uint8_t>(mark.checksum >> (8 * index));
  }
}

}  // namespace twinpet
