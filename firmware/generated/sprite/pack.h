// Generated from shared/sprite/pack.ts by `npm run gen`. Do not edit.
// A sprite character as one block of bytes, which the device reads in place from its flash.
// Numbers are little-endian, and offsets count from the start of the pack.
#pragma once

#include "generated/maths/bytes.h"
#include "generated/spec/characters.h"
#include "generated/spec/states.h"
#include "runtime/runtime.h"

namespace twinpet {

// "TPS" and the format's version, 1.
inline constexpr int32_t kPackMagic = 0x01535054;

// Where each part of the head lies. The id and the name are UTF-8, padded with zeros.
inline constexpr int32_t kPackMagicAt = 0;
inline constexpr int32_t kPackLengthAt = 4;
inline constexpr int32_t kPackSideAt = 8;
inline constexpr int32_t kPackSheetCountAt = 10;
inline constexpr int32_t kPackIdAt = 12;
inline constexpr int32_t kPackNameAt = kPackIdAt + kMaxCharacterIdBytes;
// One entry for each state, in the order of `STATES`. An entry with no frames is a missing sheet.
inline constexpr int32_t kPackSheetsAt = kPackNameAt + kMaxNameBytes;

// Frame count (16 bits), playback (8), motion (8), then the offsets of the palette and the frames' entries (32 each).
inline constexpr int32_t kSheetEntryBytes = 12;
// Milliseconds, left, top, width and height (16 bits each), then the offset of the pixels (32).
inline constexpr int32_t kFrameEntryBytes = 14;
// 256 colours of RGB565. A pixel is an index into them, and index 0 is transparent.
inline constexpr int32_t kPaletteBytes = 512;

inline constexpr int32_t kMaxPackSide = 512;
inline constexpr int32_t kMaxSheetFrames = 256;

struct Sheet {
  int32_t frames;
  Playback playback;
  SpriteMotion motion;
  int32_t paletteAt;
  int32_t framesAt;
};

// One picture, cropped to the box within the pack's square that has any pixels.
struct SpriteFrame {
  int32_t lengthMs;
  int32_t left;
  int32_t top;
  int32_t width;
  int32_t height;
  int32_t pixelsAt;
};

inline Sheet sheetAt(Span<const uint8_t> pack, int32_t index) {
  const int32_t at = kPackSheetsAt + index * kSheetEntryBytes;
  return {
      /*frames=*/read16(pack, at),
      // What a later release adds is played as the first of the list.
      /*playback=*/kPlaybacks[pack[at + 2] < kPlaybacks.length() ? pack[at + 2] : 0],
      /*motion=*/kSpriteMotions[pack[at + 3] < kSpriteMotions.length() ? pack[at + 3] : 0],
      /*paletteAt=*/read31(pack, at + 4),
      /*framesAt=*/read31(pack, at + 8)
  };
}

inline SpriteFrame frameOfSheet(Span<const uint8_t> pack, const Sheet& sheet, int32_t index) {
  const int32_t at = sheet.framesAt + index * kFrameEntryBytes;
  return {
      /*lengthMs=*/read16(pack, at),
      /*left=*/read16(pack, at + 2),
      /*top=*/read16(pack, at + 4),
      /*width=*/read16(pack, at + 6),
      /*height=*/read16(pack, at + 8),
      /*pixelsAt=*/read31(pack, at + 10)
  };
}

inline bool hasSheet(Span<const uint8_t> pack, State state) {
  const int32_t index = js::indexOf(kStates, state);
  return index < read16(pack, kPackSheetCountAt) && sheetAt(pack, index).frames > 0;
}

// A state's own sheet, or else its stand-in's, or else the one for `idle`.
inline Sheet sheetFor(Span<const uint8_t> pack, State state) {
  State shown = state;
  if (!hasSheet(pack, shown)) shown = kStandInFor[shown];
  if (!hasSheet(pack, shown)) shown = kStandInFor[shown];
  return sheetAt(pack, js::indexOf(kStates, hasSheet(pack, shown) ? shown : State::kIdle));
}

}  // namespace twinpet
