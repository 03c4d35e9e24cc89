// Generated from shared/draw/rasterise.ts by `npm run gen`. Do not edit.
// Draws the easel's solids one row at a time: find the nearest shape for each pixel, colour it, then add the ink.
#pragma once

#include "generated/draw/canvas.h"
#include "generated/draw/easel.h"
#include "generated/draw/rig.h"
#include "generated/draw/surface.h"
#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/motion/pose.h"
#include "runtime/runtime.h"

namespace twinpet {

// The square of a canvas that the pet is drawn in.
struct Square {
  int32_t left;
  int32_t top;
  int32_t size;
};

// The index of a row's first pixel in the band. Rows take turns in its three places.
inline int32_t bandStart(int32_t row) {
  return ((row + 3) % 3) * kRowCells + 1;
}

inline constexpr int32_t kNobody = 0;

inline int32_t offsetFrom(int32_t middle, int32_t pixel) {
  return pixel * kPixel + (kPixel >> 1) - middle;
}

// Where the line of sight through a pixel passes nearest to the middle of the solid, in 65536ths.
inline Vector nearestPoint(const Solid& solid, int32_t column, int32_t row) {
  const int32_t dx = offsetFrom(solid.x, column);
  const int32_t dy = offsetFrom(solid.y, row);
  return {
      mulShift(solid.perX.x, dx, kPixelBits) + mulShift(solid.perY.x, dy, kPixelBits),
      mulShift(solid.perX.y, dx, kPixelBits) + mulShift(solid.perY.y, dy, kPixelBits),
      mulShift(solid.perX.z, dx, kPixelBits) + mulShift(solid.perY.z, dy, kPixelBits)
  };
}

// Depths are stored in 64ths of a pixel, to fit 16 bits.
inline constexpr int32_t kDepthShift = 2;

inline void traceSolid(Easel& easel, int32_t index, int32_t row) {
  const Solid& solid = easel.solids[index];
  const int32_t start = bandStart(row);
  const Vector first = nearestPoint(solid, solid.left, row);
  const int32_t firstDepth = solid.depth +
      mulShift(solid.depthPerX, offsetFrom(solid.x, solid.left), kPixelBits) +
      mulShift(solid.depthPerY, offsetFrom(solid.y, row), kPixelBits);

  for (int32_t column = solid.left; column <= solid.right; ++column) {
    const int32_t steps = column - solid.left;
    const int32_t x = (first.x + steps * solid.perX.x) >> 4;
    const int32_t y = (first.y + steps * solid.perX.y) >> 4;
    const int32_t z = (first.z + steps * solid.perX.z) >> 4;
    if (absOf(x) > kOne || absOf(y) > kOne || absOf(z) > kOne) continue;
    const int32_t inside = kOne * kOne - x * x - y * y - z * z;
    if (inside < 0) continue;

    const int32_t rise = isqrt(inside);
    const int32_t depth = (firstDepth + steps * solid.depthPerX + ((rise * solid.bulge) >> kFractionBits)) >>
        kDepthShift;
    if (easel.owners[start + column] != kNobody && easel.depths[start + column] >= depth) continue;
    easel.owners[start + column] = static_cast<uint8_t>(index + 1);
    easel.depths[start + column] = static_cast<int16_t>(depth);
    easel.rises[column] = static_cast<int16_t>(rise);
  }
}

inline void colourRow(
    Easel& easel, const Rig& rig, Span<const Shape> shapes, const Pose& pose, int32_t row, int32_t size) {
  const int32_t start = bandStart(row);
  for (int32_t column = 0; column < size; ++column) {
    const int32_t owner = easel.owners[start + column];
    if (owner == kNobody) continue;
    const Solid& solid = easel.solids[owner - 1];
    const int32_t rise = easel.rises[column];
    Vector point = nearestPoint(solid, column, row);
    point.x = (point.x >> 4) + ((solid.toViewer.x * rise) >> kFractionBits);
    point.y = (point.y >> 4) + ((solid.toViewer.y * rise) >> kFractionBits);
    point.z = (point.z >> 4) + ((solid.toViewer.z * rise) >> kFractionBits);
    easel.colours[start + column] = static_cast<uint16_t>(surfaceColour(
        rig, pose, shapes[owner - 1], point, solid.toLight));
  }
}

inline constexpr int32_t kClearlyNearer = (2 * kPixel) >> kDepthShift;

// Whether a neighbour's outline falls on this cell.
inline bool casts(const Easel& easel, const Rig&, Span<const Shape> shapes, int32_t neighbour, int32_t cell) {
  const int32_t theirs = easel.owners[neighbour];
  const int32_t ours = easel.owners[cell];
  if (theirs == ours || theirs == kNobody) return false;
  if (ours == kNobody) return true;
  const Shape& shape = shapes[theirs - 1];
  if (shape.group == shapes[ours - 1].group) return false;
  const int32_t lead = easel.depths[neighbour] - easel.depths[cell];
  return lead > kClearlyNearer || (shape.crisp && (lead > 0 || !shapes[ours - 1].crisp));
}

inline void inkRow(
    Canvas& canvas,
    const Easel& easel,
    const Rig& rig,
    Span<const Shape> shapes,
    const Square& square,
    bool mirrored,
    int32_t row) {
  const int32_t above = bandStart(row - 1);
  const int32_t here = bandStart(row);
  const int32_t below = bandStart(row + 1);
  for (int32_t column = 0; column < square.size; ++column) {
    const int32_t cell = here + column;
    const int32_t owner = easel.owners[cell];
    const bool isEdge = easel.owners[cell - 1] != owner ||
        easel.owners[cell + 1] != owner ||
        easel.owners[above + column] != owner ||
        easel.owners[below + column] != owner;
    const bool isInk = isEdge &&
        (casts(easel, rig, shapes, cell - 1, cell) ||
            casts(easel, rig, shapes, cell + 1, cell) ||
            casts(easel, rig, shapes, above + column, cell) ||
            casts(easel, rig, shapes, below + column, cell));
    if (owner == kNobody && !isInk) continue;
    const int32_t x = square.left + (mirrored ? square.size - 1 - column : column);
    plot(canvas, x, square.top + row, isInk ? rig.ink : easel.colours[cell]);
  }
}

inline void rasterise(
    Canvas& canvas,
    Easel& easel,
    const Rig& rig,
    Span<const Shape> shapes,
    const Pose& pose,
    const Square& square,
    bool mirrored) {
  for (int32_t row = -1; row <= square.size; ++row) {
    const int32_t start = bandStart(row);
    easel.owners.fill(kNobody, start - 1, start + square.size + 1);
    for (int32_t index = 0; index < easel.solids.length(); ++index) {
      const Solid& solid = easel.solids[index];
      if (row >= solid.top && row <= solid.bottom) traceSolid(easel, index, row);
    }
    colourRow(easel, rig, shapes, pose, row, square.size);
    // Ink needs the rows on both sides, so it runs one behind.
    if (row > 0) inkRow(canvas, easel, rig, shapes, square, mirrored, row - 1);
  }
}

}  // namespace twinpet
