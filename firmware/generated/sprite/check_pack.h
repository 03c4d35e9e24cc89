// Generated from shared/sprite/check-pack.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/bytes.h"
#include "generated/sprite/pack.h"
#include "runtime/runtime.h"

namespace twinpet {

inline bool isSoundSheet(Span<const uint8_t> pack, const Sheet& sheet, int32_t length, int32_t side) {
  if (sheet.frames == 0) return true;
  if (sheet.frames > kMaxSheetFrames || sheet.paletteAt > length - kPaletteBytes) return false;
  if (sheet.framesAt > length - sheet.frames * kFrameEntryBytes) return false;
  for (int32_t index = 0; index < sheet.frames; ++index) {
    const SpriteFrame frame = frameOfSheet(pack, sheet, index);
    if (frame.lengthMs == 0 || frame.left + frame.width > side || frame.top + frame.height > side) return false;
    if (frame.pixelsAt > length - frame.width * frame.height) return false;
  }
  return true;
}

// Whether these bytes begin with a pack that can be drawn without reading outside it. They may be any bytes at all.
inline bool isSoundPack(Span<const uint8_t> pack) {
  if (pack.length() < kPackSheetsAt || read31(pack, kPackMagicAt) != kPackMagic) return false;
  const int32_t length = read31(pack, kPackLengthAt);
  const int32_t side = read16(pack, kPackSideAt);
  const int32_t sheets = read16(pack, kPackSheetCountAt);
  if (length > pack.length() || side == 0 || side > kMaxPackSide) return false;
  if (kPackSheetsAt + sheets * kSheetEntryBytes > length) return false;
  for (int32_t index = 0; index < sheets; ++index) {
    if (!isSoundSheet(pack, sheetAt(pack, index), length, side)) return false;
  }
  return hasSheet(pack, State::kIdle);
}

}  // namespace twinpet
