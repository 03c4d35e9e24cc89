// Generated from shared/draw/raster-buffers.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/vector.h"
#include "generated/rig/pose.h"
#include "generated/rig/rig.h"
#include "runtime/runtime.h"

namespace twinpet {

// The largest square that a rig can be drawn in.
inline constexpr int32_t kMaxRigSize = 256;

// A row has a spare cell at each end, so that every pixel has neighbours.
inline constexpr int32_t kRowCells = kMaxRigSize + 2;
inline constexpr int32_t kBandCells = 3 * kRowCells;

// A bone as the viewer sees it.
struct Joint {
  Vector at;
  Rotation turn;
};

// A shape as the viewer sees it. In its own coordinates it is the unit ball, and the line of sight through a pixel
// passes nearest to its middle at `corner + perX * dx + perY * dy`, where dx and dy count pixels from `left` and `top`.
struct Solid {
  // The pixels that it can cover, ends included.
  int32_t left;
  int32_t right;
  int32_t top;
  int32_t bottom;
  // In 65536ths.
  Vector corner;
  Vector perX;
  Vector perY;
  // The unit vectors towards the viewer and towards the light.
  Vector toViewer;
  Vector toLight;
  // The depth of that nearest point, how it changes with dx and dy, and what the ball's radius adds to it.
  int32_t cornerDepth;
  int32_t depthPerX;
  int32_t depthPerY;
  int32_t bulge;
};

// The rasteriser's working memory. It holds three rows rather than a frame, because the device has little to spare.
struct RasterBuffers {
  EnumMap<Bone, Joint> joints;
  List<Solid, kMaxShapes> solids;
  // For each cell of the band: one more than the index of the nearest shape, or 0, and that shape's depth and colour.
  Array<uint8_t, kBandCells> owners;
  Array<int16_t, kBandCells> depths;
  Array<uint16_t, kBandCells> colours;
  // For the newest row: how far the surface stands above the line of sight's nearest point, as a fraction.
  Array<int16_t, kRowCells> rises;
};

inline RasterBuffers newRasterBuffers() {
  const Joint joint = {{0, 0, 0}, rotationBy(Vector{0, 0, 0})};
  return {
      /*joints=*/recordOf<Bone, Joint>(joint),
      /*solids=*/{},
      /*owners=*/{},
      /*depths=*/{},
      /*colours=*/{},
      /*rises=*/{}
  };
}

}  // namespace twinpet
