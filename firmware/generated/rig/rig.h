// Generated from shared/rig/rig.ts by `npm run gen`. Do not edit.
// A rigged character, as the rasteriser reads it. characters/design.ts is the form in which people write one.
#pragma once

#include "generated/maths/vector.h"
#include "generated/rig/clip.h"
#include "generated/rig/pose.h"
#include "generated/spec/states.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kMaxShapes = 64;

struct Tones {
  int32_t shadow;
  int32_t body;
  int32_t light;
};

// An oval painted on the front of a shape, in the shape's own coordinates, so that it turns with it.
struct Mark {
  int32_t x;
  int32_t y;
  // Half the sides of the box that holds it.
  int32_t reachX;
  int32_t reachY;
  // The matrix that turns an offset from its middle into a point (u, v), on which it is the unit circle.
  int32_t uPerX;
  int32_t uPerY;
  int32_t vPerX;
  int32_t vPerY;
  // A circle of (u, v) that stays unpainted, which makes arcs and lids. Its radius is 0 if there is none.
  int32_t holeU;
  int32_t holeV;
  int32_t holeRadius;
  // Nothing is painted above this v.
  int32_t topV;
  Tones tones;
};

// An ellipsoid fixed to a bone.
struct Shape {
  Bone bone;
  Vector at;
  Vector radii;
  Rotation turn;
  Tones tones;
  // Shapes of one group melt together. Between groups, the nearer one is outlined.
  int32_t group;
  // It is outlined even where it only touches another group.
  bool crisp;
  // The eyes and the mouth are painted on it.
  bool hasFace;
  Span<const Mark> marks;
};

// The character in one accessory, or in none.
struct Outfit {
  // The body's and the accessory's together.
  Span<const Shape> shapes;
  // They stay on their frame 0, under the props of the state.
  Span<const Prop> props;
};

struct Rig {
  int32_t ink;
  // Each bone's place on its parent.
  EnumMap<Bone, Vector> joints;
  EnumMap<Accessory, Outfit> outfits;
  EnumMap<Eyes, Span<const Mark>> eyes;
  EnumMap<Mouth, Span<const Mark>> mouths;
  EnumMap<State, Clip> clips;
  // Shown when the pet is fed while a higher row hides `eat`.
  Span<const Prop> crumbs;
};

}  // namespace twinpet
