// Generated from shared/draw/surface.ts by `npm run gen`. Do not edit.
// The colour of one point on a shape.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/rig/pose.h"
#include "generated/rig/rig.h"
#include "runtime/runtime.h"

namespace twinpet {

// How squarely the surface faces the light where its tone changes.
inline constexpr int32_t kLightAbove = 3850;
inline constexpr int32_t kShadowBelow = 700;
// Beyond the edge of any shape.
inline constexpr int32_t kFar = 1 << 30;

// Marks, and a box that holds them all, so that one test rules them out for most pixels.
struct Feature {
  Span<const Mark> marks;
  int32_t left;
  int32_t right;
  int32_t bottom;
  int32_t top;
};

struct Face {
  Feature eyes;
  Feature mouth;
};

inline Feature featureOf(Span<const Mark> marks) {
  Feature feature = {marks, /*left=*/kFar, /*right=*/-kFar, /*bottom=*/kFar, /*top=*/-kFar};
  for (const Mark& mark : marks) {
    feature.left = minOf(feature.left, mark.x - mark.reachX);
    feature.right = maxOf(feature.right, mark.x + mark.reachX);
    feature.bottom = minOf(feature.bottom, mark.y - mark.reachY);
    feature.top = maxOf(feature.top, mark.y + mark.reachY);
  }
  return feature;
}

inline Face faceOf(const Rig& rig, const Pose& pose) {
  return {featureOf(rig.eyes[pose.eyes]), featureOf(rig.mouths[pose.mouth])};
}

inline int32_t toneOf(const Tones& tones, int32_t brightness) {
  if (brightness > kLightAbove) return tones.light;
  return brightness < kShadowBelow ? tones.shadow : tones.body;
}

inline bool covers(const Mark& mark, int32_t x, int32_t y) {
  const int32_t dx = x - mark.x;
  const int32_t dy = y - mark.y;
  if (absOf(dy) > mark.reachY || absOf(dx) > mark.reachX) return false;
  const int32_t u = (dx * mark.uPerX + dy * mark.uPerY) >> kPixelBits;
  const int32_t v = (dx * mark.vPerX + dy * mark.vPerY) >> kPixelBits;
  if (absOf(u) > kOne || v < -kOne || v > mark.topV || u * u + v * v > kOne * kOne) return false;
  const int32_t holeU = u - mark.holeU;
  const int32_t holeV = v - mark.holeV;
  return holeU * holeU + holeV * holeV >= mark.holeRadius * mark.holeRadius;
}

// The last mark that covers a point lies on top.
inline int32_t paintAt(Span<const Mark> marks, int32_t x, int32_t y, int32_t brightness) {
  for (int32_t index = marks.length() - 1; index >= 0; --index) {
    if (covers(marks[index], x, y)) return toneOf(marks[index].tones, brightness);
  }
  return kTransparent;
}

inline bool isNear(const Feature& feature, int32_t x, int32_t y) {
  return y >= feature.bottom && y <= feature.top && x >= feature.left && x <= feature.right;
}

// `point` is on the unit ball, in the shape's own coordinates, as is `toLight`.
inline int32_t surfaceColour(const Face& face, const Shape& shape, const Vector& point, const Vector& toLight) {
  const int32_t brightness = (point.x * toLight.x + point.y * toLight.y + point.z * toLight.z) >> kFractionBits;
  if (point.z <= 0) return toneOf(shape.tones, brightness);

  const int32_t x = (point.x * shape.radii.x) >> kFractionBits;
  const int32_t y = (point.y * shape.radii.y) >> kFractionBits;
  int32_t colour = kTransparent;
  if (shape.hasFace) {
    if (isNear(face.eyes, x, y)) colour = paintAt(face.eyes.marks, x, y, brightness);
    if (colour == kTransparent && isNear(face.mouth, x, y)) colour = paintAt(face.mouth.marks, x, y, brightness);
  }
  if (colour == kTransparent) colour = paintAt(shape.marks, x, y, brightness);
  return colour == kTransparent ? toneOf(shape.tones, brightness) : colour;
}

}  // namespace twinpet
