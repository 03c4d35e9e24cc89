// Generated from shared/draw/draw-prop.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/canvas/stamp.h"
#include "generated/draw/project.h"
#include "generated/draw/rasterise.h"
#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/rig/clip.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

// How the props of one picture reach the canvas.
struct PropView {
  Square square;
  Lens lens;
  bool mirrored;
};

// The frame must lie within the path.
inline Vector pointOnPath(Span<const Waypoint> path, int32_t frame) {
  int32_t index = 0;
  while (path[index].frame < frame) ++index;
  const Waypoint& to = path[index];
  if (to.frame == frame) return {to.x, to.y, 0};
  const Waypoint& from = path[index - 1];
  const int32_t fraction = (frame - from.frame) * kOne / (to.frame - from.frame);
  return {mix(from.x, to.x, fraction), mix(from.y, to.y, fraction), 0};
}

// Where one side of a prop begins. A prop that would be cut off stops short of the square's edge.
inline int32_t startWithin(int32_t size, int32_t middle, int32_t length) {
  return clamp(nearestPixel(middle) - length / 2, 1, size - 1 - length);
}

// Draws a prop if it shows on this frame. Its path is measured from `origin`.
inline void drawProp(Canvas& canvas, const PropView& view, const Prop& prop, const Vector& origin, int32_t frame) {
  if (frame < prop.path[0].frame || frame > prop.path[prop.path.length() - 1].frame) return;
  const Vector at = sum(origin, pointOnPath(prop.path, frame));
  const int32_t size = view.square.size;
  const int32_t width = prop.stamp.width * size / kPetSize;
  const int32_t height = prop.stamp.height * size / kPetSize;
  const int32_t left = startWithin(size, viewX(view.lens, at), width);
  drawStamp(
      canvas,
      prop.stamp,
      StampBox{
          /*left=*/view.square.left + (view.mirrored ? size - left - width : left),
          /*top=*/view.square.top + startWithin(size, viewY(view.lens, at), height),
          width,
          height,
          view.mirrored
      });
}

}  // namespace twinpet
