// Generated from shared/screens/character-view.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/characters/rigs.h"
#include "generated/draw/raster_buffers.h"
#include "generated/draw/rasterise.h"
#include "generated/motion/act.h"
#include "generated/pet/look.h"
#include "generated/spec/characters.h"
#include "generated/sprite/draw_character.h"
#include "runtime/runtime.h"

namespace twinpet {

// The device's character: a built-in rig, unless it has a pack.
struct CharacterView {
  CharacterId builtIn;
  Span<const uint8_t> pack;
  std::string_view name;
};

inline CharacterView builtInCharacter(CharacterId builtIn) {
  return {builtIn, bytesOf(""), kCharacterNames[builtIn]};
}

inline void drawCharacterView(
    Canvas& canvas,
    RasterBuffers& buffers,
    const CharacterView& characterView,
    const Look& look,
    const Act& act,
    const Square& square) {
  const CharacterId builtIn = characterView.builtIn;
  const Span<const uint8_t> pack = characterView.pack;
  drawCharacter(canvas, buffers, pack.length() == 0 ? refTo(kRigs[builtIn]) : std::nullopt, pack, look, act, square);
}

}  // namespace twinpet
