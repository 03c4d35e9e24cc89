// Generated from shared/maths/vector.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "runtime/runtime.h"

namespace twinpet {

// x points right, y up and z at the viewer.
struct Vector {
  int32_t x;
  int32_t y;
  int32_t z;
};

// A rotation, as the places where it sends the three axes.
struct Rotation {
  Vector x;
  Vector y;
  Vector z;
};

inline Vector sum(const Vector& a, const Vector& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }

inline Vector scaled(const Vector& vector, int32_t fraction) {
  return {times(vector.x, fraction), times(vector.y, fraction), times(vector.z, fraction)};
}

// In the unit of `a`, where `b` holds fractions.
inline int32_t dot(const Vector& a, const Vector& b) { return times(a.x, b.x) + times(a.y, b.y) + times(a.z, b.z); }

inline void moveTowards(Vector& vector, const Vector& goal, int32_t fraction) {
  vector.x = mix(vector.x, goal.x, fraction);
  vector.y = mix(vector.y, goal.y, fraction);
  vector.z = mix(vector.z, goal.z, fraction);
}

inline Vector rotated(const Vector& vector, const Rotation& by) {
  return {
      times(vector.x, by.x.x) + times(vector.y, by.y.x) + times(vector.z, by.z.x),
      times(vector.x, by.x.y) + times(vector.y, by.y.y) + times(vector.z, by.z.y),
      times(vector.x, by.x.z) + times(vector.y, by.y.z) + times(vector.z, by.z.z)
  };
}

// `inner` first, then `outer`.
inline Rotation combined(const Rotation& inner, const Rotation& outer) {
  return {rotated(inner.x, outer), rotated(inner.y, outer), rotated(inner.z, outer)};
}

// Turns about z, then x, then y.
inline Rotation rotationBy(const Vector& angles) {
  const int32_t sinX = sine(angles.x);
  const int32_t cosX = cosine(angles.x);
  const int32_t sinY = sine(angles.y);
  const int32_t cosY = cosine(angles.y);
  const int32_t sinZ = sine(angles.z);
  const int32_t cosZ = cosine(angles.z);
  const int32_t sinXSinY = times(sinX, sinY);
  const int32_t sinXCosY = times(sinX, cosY);
  return {
      {times(cosZ, cosY) + times(sinZ, sinXSinY), times(sinZ, cosX), times(sinZ, sinXCosY) - times(cosZ, sinY)},
      {times(cosZ, sinXSinY) - times(sinZ, cosY), times(cosZ, cosX), times(cosZ, sinXCosY) + times(sinZ, sinY)},
      {times(cosX, sinY), -sinX, times(cosX, cosY)}
  };
}

}  // namespace twinpet
