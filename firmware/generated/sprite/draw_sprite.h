// Generated from shared/sprite/draw-sprite.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/draw/draw_effects.h"
#include "generated/draw/project.h"
#include "generated/draw/rasterise.h"
#include "generated/maths/bytes.h"
#include "generated/maths/fixed.h"
#include "generated/motion/act.h"
#include "generated/pet/look.h"
#include "generated/rig/effects.h"
#include "generated/rig/pose.h"
#include "generated/spec/screen.h"
#include "generated/sprite/carry.h"
#include "generated/sprite/pack.h"
#include "generated/sprite/playback.h"
#include "generated/sprite/sway.h"
#include "runtime/runtime.h"

namespace twinpet {

// Takes a pixel of the square back to a point of the pack's square, in 4096ths: `x + column * xPerColumn + …`.
struct Lookup {
  int32_t x;
  int32_t y;
  int32_t xPerColumn;
  int32_t yPerColumn;
  int32_t xPerRow;
  int32_t yPerRow;
};

inline int32_t floorIn(int32_t size) { return size * (kPetSize - kFloorPixels) * kOne / kPetSize; }

inline Lookup lookupFor(const Sway& sway, int32_t side, int32_t size) {
  const int32_t stepX = side * kOne / size * kOne / times(kOne + (kOne - sway.height) / 2, sway.width);
  const int32_t stepY = side * kOne / size * kOne / sway.height;
  const int32_t xPerColumn = times(cosine(sway.lean), stepX);
  const int32_t xPerRow = times(-sine(sway.lean), stepX);
  const int32_t yPerColumn = times(sine(sway.lean), stepY);
  const int32_t yPerRow = times(cosine(sway.lean), stepY);
  // From the feet, wherever the sway has put them, to the middle of the square's first pixel.
  const int32_t dx = (kOne - size * kOne) / 2 - sway.shiftX * size / kPetSize * (kOne / kPixel);
  const int32_t dy = kOne / 2 - floorIn(size) + sway.shiftY * size / kPetSize * (kOne / kPixel);
  return {
      /*x=*/side * kOne / 2 + times(dx, xPerColumn) + times(dy, xPerRow),
      /*y=*/floorIn(side) + times(dx, yPerColumn) + times(dy, yPerRow),
      xPerColumn,
      yPerColumn,
      xPerRow,
      yPerRow
  };
}

// Draws a sprite character's own picture. The pack must be sound.
inline void drawSprite(
    Canvas& canvas, Span<const uint8_t> pack, const Look& look, const Pose& carrier, const Square& square) {
  const Sheet sheet = sheetFor(pack, look.state);
  const int32_t elapsedMs = msAtFrame(look.frame);
  const SpriteFrame frame = frameOfSheet(pack, sheet, frameShownAt(pack, sheet, elapsedMs));
  Sway sway = swayAt(sheet.motion, elapsedMs);
  carry(sway, carrier);
  const Lookup lookup = lookupFor(sway, read16(pack, kPackSideAt), square.size);

  for (int32_t row = 0; row < square.size; ++row) {
    for (int32_t column = 0; column < square.size; ++column) {
      const int32_t x = ((lookup.x + column * lookup.xPerColumn + row * lookup.xPerRow) >> kFractionBits) -
          frame.left;
      const int32_t y = ((lookup.y + column * lookup.yPerColumn + row * lookup.yPerRow) >> kFractionBits) - frame.top;
      if (x < 0 || x >= frame.width || y < 0 || y >= frame.height) continue;
      const int32_t index = pack[frame.pixelsAt + y * frame.width + x];
      if (index == 0) continue;
      const int32_t left = square.left + (look.facing == Facing::kRight ? square.size - 1 - column : column);
      plot(canvas, left, square.top + row, read16(pack, sheet.paletteAt + 2 * index));
    }
  }
}

// A sprite character with its hearts, crumbs and accessory.
inline void drawSpritePet(
    Canvas& canvas,
    Span<const uint8_t> pack,
    const Effects& effects,
    const Look& look,
    const Act& act,
    const Square& square) {
  drawSprite(canvas, pack, look, carrierPose(look, act), square);
  drawEffects(canvas, effects, look, square);
}

}  // namespace twinpet
