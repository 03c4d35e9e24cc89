// Generated from shared/draw/rasterise.ts by `npm run gen`. Do not edit.
// Draws `buffers.solids` one row at a time: find the nearest shape for each pixel, colour it, then add the ink.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/draw/raster_buffers.h"
#include "generated/draw/surface.h"
#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/rig/pose.h"
#include "generated/rig/rig.h"
#include "runtime/runtime.h"

namespace twinpet {

// Depths are stored in 64ths of a pixel, to fit 16 bits.
inline constexpr int32_t kDepthShift = 2;
inline constexpr int32_t kClearlyNearer = (2 * kPixel) >> kDepthShift;
inline constexpr int32_t kNobody = 0;

// The square of a canvas that the pet is drawn in.
struct Square {
  int32_t left;
  int32_t top;
  int32_t size;
};

// Some columns of one row, ends included. There are none if `right` is less than `left`.
struct Stretch {
  int32_t left;
  int32_t right;
};

inline Stretch spanning(const Stretch& a, const Stretch& b) {
  return {minOf(a.left, b.left), maxOf(a.right, b.right)};
}

// `overwrite` takes any shape, which makes it too slow in TypeScript for every row of every solid.
inline void setStretch(Stretch& stretch, const Stretch& to) {
  stretch.left = to.left;
  stretch.right = to.right;
}

// The index of a row's first pixel in the band. Rows take turns in its three places.
inline int32_t bandStart(int32_t row) { return (row + 3) % 3 * kRowCells + 1; }

inline void moveBy(Vector& point, const Vector& step, int32_t count) {
  point.x += count * step.x;
  point.y += count * step.y;
  point.z += count * step.z;
}

// Where the line of sight through a pixel passes nearest to the middle of the solid, in 65536ths.
inline Vector nearestPoint(const Solid& solid, int32_t column, int32_t row) {
  const int32_t dx = column - solid.left;
  const int32_t dy = row - solid.top;
  return {
      solid.corner.x + dx * solid.perX.x + dy * solid.perY.x,
      solid.corner.y + dx * solid.perX.y + dy * solid.perY.y,
      solid.corner.z + dx * solid.perX.z + dy * solid.perY.z
  };
}

// The square of how far the surface stands above a nearest point. It is negative if the line of sight misses.
inline int32_t riseSquared(const Vector& nearest) {
  const int32_t x = nearest.x >> 4;
  const int32_t y = nearest.y >> 4;
  const int32_t z = nearest.z >> 4;
  return kOne * kOne - x * x - y * y - z * z;
}

// Tries a box first, since far from a thin solid the squares would overflow.
inline bool meetsBall(const Vector& nearest) {
  const int32_t farthest = maxOf(absOf(nearest.x >> 4), maxOf(absOf(nearest.y >> 4), absOf(nearest.z >> 4)));
  return farthest <= kOne && riseSquared(nearest) >= 0;
}

// The columns in which a row crosses a solid. It is convex, so they have no gaps.
inline Stretch crossing(const Solid& solid, int32_t row) {
  Stretch columns = {solid.left, solid.right};
  Vector fromLeft = nearestPoint(solid, solid.left, row);
  Vector fromRight = nearestPoint(solid, solid.right, row);
  for (; columns.left <= columns.right && !meetsBall(fromLeft); ++columns.left) moveBy(fromLeft, solid.perX, 1);
  for (; columns.right > columns.left && !meetsBall(fromRight); --columns.right) moveBy(fromRight, solid.perX, -1);
  return columns;
}

inline void traceSolid(RasterBuffers& buffers, int32_t index, int32_t row, const Stretch& columns) {
  const Solid& solid = buffers.solids[index];
  const int32_t start = bandStart(row);
  Vector nearest = nearestPoint(solid, columns.left, row);
  int32_t nearestDepth = solid.cornerDepth +
      (columns.left - solid.left) * solid.depthPerX +
      (row - solid.top) * solid.depthPerY;

  for (int32_t column = columns.left; column <= columns.right; ++column) {
    const int32_t rise = isqrt(riseSquared(nearest));
    const int32_t depth = (nearestDepth + ((rise * solid.bulge) >> kFractionBits)) >> kDepthShift;
    moveBy(nearest, solid.perX, 1);
    nearestDepth += solid.depthPerX;
    if (buffers.owners[start + column] != kNobody && buffers.depths[start + column] >= depth) continue;
    buffers.owners[start + column] = static_cast<uint8_t>(index + 1);
    buffers.depths[start + column] = static_cast<int16_t>(depth);
    buffers.rises[column] = static_cast<int16_t>(rise);
  }
}

// Finds the nearest solid for each pixel of a row, and returns a stretch that holds every pixel that has one.
inline Stretch traceRow(RasterBuffers& buffers, int32_t row, int32_t size) {
  const int32_t start = bandStart(row);
  buffers.owners.fill(kNobody, start - 1, start + size + 1);
  Stretch covered = {size, -1};
  for (int32_t index = 0; index < buffers.solids.length(); ++index) {
    const Solid& solid = buffers.solids[index];
    if (row < solid.top || row > solid.bottom) continue;
    const Stretch columns = crossing(solid, row);
    if (columns.left > columns.right) continue;
    traceSolid(buffers, index, row, columns);
    setStretch(covered, spanning(covered, columns));
  }
  return covered;
}

// Colours the pixels from `first` on while they have the same owner, and returns the column after them.
inline int32_t colourRun(
    RasterBuffers& buffers, const Face& face, Span<const Shape> shapes, int32_t row, int32_t first) {
  const int32_t start = bandStart(row);
  const int32_t owner = buffers.owners[start + first];
  const Solid& solid = buffers.solids[owner - 1];
  const Shape& shape = shapes[owner - 1];
  Vector nearest = nearestPoint(solid, first, row);
  int32_t column = first;
  for (; buffers.owners[start + column] == owner; ++column) {
    const int32_t rise = buffers.rises[column];
    const Vector point = {
        (nearest.x >> 4) + ((solid.toViewer.x * rise) >> kFractionBits),
        (nearest.y >> 4) + ((solid.toViewer.y * rise) >> kFractionBits),
        (nearest.z >> 4) + ((solid.toViewer.z * rise) >> kFractionBits)
    };
    buffers.colours[start + column] = static_cast<uint16_t>(surfaceColour(face, shape, point, solid.toLight));
    moveBy(nearest, solid.perX, 1);
  }
  return column;
}

inline void colourRow(
    RasterBuffers& buffers, const Face& face, Span<const Shape> shapes, int32_t row, const Stretch& covered) {
  const int32_t start = bandStart(row);
  int32_t column = covered.left;
  while (column <= covered.right) {
    column = buffers.owners[start + column] == kNobody ? column + 1 : colourRun(buffers, face, shapes, row, column);
  }
}

// Whether the outline of a neighbour with another owner falls on this cell.
inline bool casts(const RasterBuffers& buffers, Span<const Shape> shapes, int32_t neighbour, int32_t cell) {
  const int32_t theirs = buffers.owners[neighbour];
  const int32_t ours = buffers.owners[cell];
  if (theirs == kNobody) return false;
  if (ours == kNobody) return true;
  const Shape& shape = shapes[theirs - 1];
  if (shape.group == shapes[ours - 1].group) return false;
  const int32_t lead = buffers.depths[neighbour] - buffers.depths[cell];
  return lead > kClearlyNearer || (shape.crisp && (lead > 0 || !shapes[ours - 1].crisp));
}

// The columns of the square that fall on the canvas.
inline Stretch visibleColumns(const Canvas& canvas, const Square& square, bool mirrored) {
  const int32_t cutLeft = maxOf(-square.left, 0);
  const int32_t cutRight = maxOf(square.left + square.size - canvas.width, 0);
  return {mirrored ? cutRight : cutLeft, square.size - 1 - (mirrored ? cutLeft : cutRight)};
}

// Puts a row on the canvas. `covered` holds every owned pixel of this row and of the two beside it.
inline void inkRow(
    Canvas& canvas,
    const RasterBuffers& buffers,
    int32_t ink,
    Span<const Shape> shapes,
    const Square& square,
    bool mirrored,
    int32_t row,
    const Stretch& covered) {
  const int32_t y = square.top + row;
  if (row < 0 || y < 0 || y >= canvas.height) return;
  const Stretch visible = visibleColumns(canvas, square, mirrored);
  const int32_t last = minOf(covered.right + 1, visible.right);
  const int32_t origin = y * canvas.width + square.left + (mirrored ? square.size - 1 : 0);
  const int32_t step = mirrored ? -1 : 1;
  const int32_t above = bandStart(row - 1);
  const int32_t here = bandStart(row);
  const int32_t below = bandStart(row + 1);
  for (int32_t column = maxOf(covered.left - 1, visible.left); column <= last; ++column) {
    const int32_t cell = here + column;
    const int32_t owner = buffers.owners[cell];
    const bool isInk = (buffers.owners[cell - 1] != owner && casts(buffers, shapes, cell - 1, cell)) ||
        (buffers.owners[cell + 1] != owner && casts(buffers, shapes, cell + 1, cell)) ||
        (buffers.owners[above + column] != owner && casts(buffers, shapes, above + column, cell)) ||
        (buffers.owners[below + column] != owner && casts(buffers, shapes, below + column, cell));
    if (isInk) {
      canvas.pixels[origin + step * column] = static_cast<uint16_t>(ink);
    } else if (owner != kNobody) {
      canvas.pixels[origin + step * column] = static_cast<uint16_t>(buffers.colours[cell]);
    }
  }
}

inline void rasterise(
    Canvas& canvas,
    RasterBuffers& buffers,
    const Rig& rig,
    Span<const Shape> shapes,
    const Pose& pose,
    const Square& square,
    bool mirrored) {
  const Face face = faceOf(rig, pose);
  Stretch lastRow = {square.size, -1};
  Stretch lastTwoRows = lastRow;
  for (int32_t row = -1; row <= square.size; ++row) {
    const Stretch covered = traceRow(buffers, row, square.size);
    colourRow(buffers, face, shapes, row, covered);
    // Ink needs the rows on both sides, so it runs one behind.
    inkRow(canvas, buffers, rig.ink, shapes, square, mirrored, row - 1, spanning(lastTwoRows, covered));
    setStretch(lastTwoRows, spanning(lastRow, covered));
    setStretch(lastRow, covered);
  }
}

}  // namespace twinpet
