// Generated from shared/draw/draw-effects.ts by `npm run gen`. Do not edit.
// Pats, treats and the weather, for a character that has no skeleton to show them on.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/draw/draw_prop.h"
#include "generated/draw/project.h"
#include "generated/draw/rasterise.h"
#include "generated/maths/fixed.h"
#include "generated/pet/look.h"
#include "generated/rig/clip.h"
#include "generated/rig/effects.h"
#include "runtime/runtime.h"

namespace twinpet {

inline void drawFromFloor(Canvas& canvas, const PropView& view, Span<const Prop> props, int32_t frame) {
  for (const Prop& prop : props) drawProp(canvas, view, prop, Vector{0, 0, 0}, frame);
}

inline void drawLoop(Canvas& canvas, const PropView& view, const PropLoop& loop, int32_t frame) {
  if (frame != kNoFrame) drawFromFloor(canvas, view, loop.props, frame % loop.frames);
}

// Draws over the character. Nothing is mirrored, so the accessory stays where it stands when the pet turns.
inline void drawEffects(Canvas& canvas, const Effects& effects, const Look& look, const Square& square) {
  const PropView view = {square, lensFor(square.size, kOne), false};
  drawFromFloor(canvas, view, effects.accessories[look.accessory], 0);
  drawLoop(canvas, view, effects.crumbs, look.crumbsFrame);
  drawLoop(canvas, view, effects.hearts, look.heartsFrame);
}

}  // namespace twinpet
