// Generated from shared/draw/project.ts by `npm run gen`. Do not edit.
// Turns a posed rig into what the viewer sees of each shape.
#pragma once

#include "generated/draw/raster_buffers.h"
#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/rig/pose.h"
#include "generated/rig/rig.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

// The view: turned a little to the left, then tipped forward.
inline constexpr int32_t kViewTurn = -18 * kDegree;
inline constexpr int32_t kViewTip = 6 * kDegree;
// A unit vector to the upper left, in front.
inline constexpr Vector kToLight = {-1843, 2662, 2507};
// The floor lies this far above the foot of the pet's square.
inline constexpr int32_t kFloorPixels = 6;

// How lengths in the rig become pixels of the picture.
struct Lens {
  int32_t size;
  int32_t zoomX;
  int32_t zoomY;
};

// `height` is the fraction by which the picture is squashed or stretched.
inline Lens lensFor(int32_t size, int32_t height) {
  const int32_t zoom = size * kOne / kPetSize;
  return {size, times(zoom, kOne + (kOne - height) / 2), times(zoom, height)};
}

// From the picture's left edge, in 256ths of a pixel.
inline int32_t viewX(const Lens& lens, const Vector& at) { return lens.size * kPixel / 2 + times(at.x, lens.zoomX); }

// From the picture's top edge, in 256ths of a pixel.
inline int32_t viewY(const Lens& lens, const Vector& at) {
  return lens.size * (kPetSize - kFloorPixels) * kPixel / kPetSize - times(at.y, lens.zoomY);
}

inline void placeJoints(RasterBuffers& buffers, const Rig& rig, const Pose& pose) {
  for (const Bone bone : kBones) {
    Joint& joint = buffers.joints[bone];
    if (bone == Bone::kFloor) {
      // Turning the floor is how a camera goes round.
      const Vector turn = {0, kViewTurn + pose.turns[Bone::kFloor].y, 0};
      const Vector tip = {kViewTip + pose.turns[Bone::kFloor].x, 0, 0};
      joint.turn = combined(rotationBy(turn), rotationBy(tip));
      continue;
    }
    const Joint& parent = buffers.joints[kParentOf[bone]];
    joint.at = sum(parent.at, rotated(rig.joints[bone], parent.turn));
    // The shift is as the viewer sees it, so that a hop goes straight up.
    if (bone == Bone::kRoot) joint.at = sum(joint.at, pose.shift);
    joint.turn = combined(rotationBy(pose.turns[bone]), parent.turn);
  }
}

// What one pixel along an axis of the view is in the shape's own coordinates, in 65536ths.
inline Vector ballStep(const Vector& axis, const Vector& radii, int32_t zoom) {
  const int32_t perPixel = 16 * kPixel * kOne / zoom;
  return {axis.x * perPixel / radii.x, axis.y * perPixel / radii.y, axis.z * perPixel / radii.z};
}

// Half the width of the ellipsoid along an axis of the view.
inline int32_t reachAlong(const Vector& axis, const Vector& radii) {
  const int32_t x = times(radii.x, axis.x);
  const int32_t y = times(radii.y, axis.y);
  const int32_t z = times(radii.z, axis.z);
  return isqrt(x * x + y * y + z * z) + 1;
}

inline int32_t lengthOf(const Vector& step) {
  return wrapMul(
      isqrt(mulShift(step.x, step.x, 6) + mulShift(step.y, step.y, 6) + mulShift(step.z, step.z, 6)), 1 << 3);
}

// A face moves by whole pixels, so that its eyes keep their shape and stay alike.
inline int32_t settled(const Shape& shape, int32_t place) {
  return shape.hasFace ? nearestPixel(place) * kPixel : place;
}

// From a place in the picture to the middle of a pixel.
inline int32_t offsetFrom(int32_t place, int32_t pixel) { return pixel * kPixel + (kPixel >> 1) - place; }

// What builds up over an offset in the picture, at these rates for each pixel.
inline int32_t changeOver(int32_t dx, int32_t dy, int32_t perX, int32_t perY) {
  return mulShift(perX, dx, kPixelBits) + mulShift(perY, dy, kPixelBits);
}

inline Solid solidOf(const Shape& shape, const Joint& joint, const Lens& lens) {
  const Vector middle = sum(joint.at, rotated(shape.at, joint.turn));
  const Rotation turn = combined(shape.turn, joint.turn);
  // The view's axes, in the shape's own directions.
  const Vector right = {turn.x.x, turn.y.x, turn.z.x};
  const Vector down = {-turn.x.y, -turn.y.y, -turn.z.y};
  const Vector near = {turn.x.z, turn.y.z, turn.z.z};

  const Vector stepX = ballStep(right, shape.radii, lens.zoomX);
  const Vector stepY = ballStep(down, shape.radii, lens.zoomY);
  const Vector stepZ = ballStep(near, shape.radii, kOne);
  const int32_t lengthZ = lengthOf(stepZ);
  const Vector toViewer = {stepZ.x * kOne / lengthZ, stepZ.y * kOne / lengthZ, stepZ.z * kOne / lengthZ};
  const int32_t alongX = dot(stepX, toViewer);
  const int32_t alongY = dot(stepY, toViewer);
  const Vector perX = sum(stepX, scaled(toViewer, -alongX));
  const Vector perY = sum(stepY, scaled(toViewer, -alongY));
  const int32_t depthPerX = -alongX * kPixel / lengthZ;
  const int32_t depthPerY = -alongY * kPixel / lengthZ;

  const int32_t x = settled(shape, viewX(lens, middle));
  const int32_t y = settled(shape, viewY(lens, middle));
  const int32_t reachX = times(reachAlong(right, shape.radii), lens.zoomX);
  const int32_t reachY = times(reachAlong(down, shape.radii), lens.zoomY);
  const int32_t left = maxOf((x - reachX) >> kPixelBits, 0);
  const int32_t top = (y - reachY) >> kPixelBits;
  const int32_t dx = offsetFrom(x, left);
  const int32_t dy = offsetFrom(y, top);
  return {
      left,
      /*right=*/minOf((x + reachX) >> kPixelBits, lens.size - 1),
      top,
      /*bottom=*/(y + reachY) >> kPixelBits,
      /*corner=*/{
          changeOver(dx, dy, perX.x, perY.x),
          changeOver(dx, dy, perX.y, perY.y),
          changeOver(dx, dy, perX.z, perY.z)
      },
      perX,
      perY,
      toViewer,
      /*toLight=*/{dot(turn.x, kToLight), dot(turn.y, kToLight), dot(turn.z, kToLight)},
      /*cornerDepth=*/middle.z + changeOver(dx, dy, depthPerX, depthPerY),
      depthPerX,
      depthPerY,
      /*bulge=*/kOne * 16 * kPixel / lengthZ
  };
}

// Fills `buffers.solids` from the joints that are already placed.
inline void placeSolids(RasterBuffers& buffers, Span<const Shape> shapes, const Lens& lens) {
  buffers.solids.clear();
  for (const Shape& shape : shapes) buffers.solids.push(solidOf(shape, buffers.joints[shape.bone], lens));
}

}  // namespace twinpet
