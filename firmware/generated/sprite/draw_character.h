// Generated from shared/sprite/draw-character.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/characters/sprite_effects.h"
#include "generated/draw/draw_pet.h"
#include "generated/draw/raster_buffers.h"
#include "generated/draw/rasterise.h"
#include "generated/motion/act.h"
#include "generated/pet/look.h"
#include "generated/rig/rig.h"
#include "generated/sprite/draw_sprite.h"
#include "runtime/runtime.h"

namespace twinpet {

// A character of either sort: its rig if it has one, and otherwise its pack of sprites.
inline void drawCharacter(
    Canvas& canvas,
    RasterBuffers& buffers,
    OptionalRef<const Rig> rig,
    Span<const uint8_t> pack,
    const Look& look,
    const Act& act,
    const Square& square) {
  if (rig.has_value()) {
    drawPet(canvas, buffers, *rig, look, act, square);
  } else {
    drawSpritePet(canvas, pack, kSpriteEffects, look, act, square);
  }
}

}  // namespace twinpet
