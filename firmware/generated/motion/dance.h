// Generated from shared/motion/dance.ts by `npm run gen`. Do not edit.
// A baked file motion as one block of bytes, which the device reads in place from its flash. Numbers are little-endian.
#pragma once

#include "generated/maths/bytes.h"
#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/rig/pose.h"
#include "runtime/runtime.h"

namespace twinpet {

// "TPD" and the format's version, 1.
inline constexpr int32_t kDanceMagic = 0x01445054;
inline constexpr int32_t kDanceFrameMs = 50;
inline constexpr int32_t kMaxDanceFrames = 30 * 60 * 20 + 1;

// The bones that a frame holds, in its order. The others keep the character's own rest.
inline constexpr Array<Bone, 14> kDanceBones = {{
    Bone::kRoot,
    Bone::kHips,
    Bone::kChest,
    Bone::kHead,
    Bone::kArmL,
    Bone::kForeL,
    Bone::kHandL,
    Bone::kArmR,
    Bone::kForeR,
    Bone::kHandR,
    Bone::kLegL,
    Bone::kShinL,
    Bone::kLegR,
    Bone::kShinR
}};
inline constexpr int32_t kDanceBoneCount = 14;

inline constexpr int32_t kDanceMagicAt = 0;
inline constexpr int32_t kDanceFramesAt = 4;
// A bit for each bone that the file moves, and after them one for the face. A layer leaves the rest alone.
inline constexpr int32_t kDanceMovedAt = 8;
inline constexpr int32_t kDanceHeadBytes = 12;
inline constexpr int32_t kFaceMovedBit = kDanceBoneCount;

// A frame: each bone's x, y and z angles in ten bits each, the root's shift in x and y, the height and the face.
inline constexpr int32_t kAngleBits = 10;
inline constexpr int32_t kAngleSteps = 1 << kAngleBits;
inline constexpr int32_t kShiftAt = 4 * kDanceBoneCount;
inline constexpr int32_t kHeightAt = kShiftAt + 4;
inline constexpr int32_t kHeightStep = kOne >> 8;
// A height byte counts up from this, so none can flatten the picture.
inline constexpr int32_t kLeastHeight = kOne >> 2;
// The eyes in its low four bits, and the mouth in its high four.
inline constexpr int32_t kFaceAt = kHeightAt + 1;
inline constexpr int32_t kDanceFrameBytes = kFaceAt + 1;

inline constexpr int32_t kFullTurn = 360 * kDegree;
inline constexpr int32_t kHalfTurn = kFullTurn >> 1;

inline int32_t danceFrames(Span<const uint8_t> dance) { return read31(dance, kDanceFramesAt); }

// Any bytes that pass can be played without reading outside them.
inline bool isSoundDance(Span<const uint8_t> dance) {
  if (dance.length() < kDanceHeadBytes || read31(dance, kDanceMagicAt) != kDanceMagic) return false;
  const int32_t frames = danceFrames(dance);
  return frames >= 1 && frames <= kMaxDanceFrames && dance.length() == kDanceHeadBytes + frames * kDanceFrameBytes;
}

// The last frame leads back into the first.
inline int32_t danceLengthMs(Span<const uint8_t> dance) { return danceFrames(dance) * kDanceFrameMs; }

inline bool danceMoves(Span<const uint8_t> dance, int32_t bit_) {
  return ((read16(dance, kDanceMovedAt) >> bit_) & 1) == 1;
}

inline int32_t gapBetween(int32_t from, int32_t to) { return wrap(to - from + kHalfTurn, kFullTurn) - kHalfTurn; }

// Part of the way from one angle to another, the short way round.
inline int32_t turnTowards(int32_t from, int32_t to, int32_t fraction) {
  return from + times(gapBetween(from, to), fraction);
}

// Every rotation has a second set of angles. Where a bone tips past upright, that is the nearer one.
inline void turnAllTowards(Vector& turn, const Vector& goal, int32_t fraction) {
  const int32_t apart = absOf(gapBetween(turn.y, goal.y)) + absOf(gapBetween(turn.z, goal.z));
  const int32_t tipped = kHalfTurn - goal.x;
  const bool flips = apart + absOf(goal.x - turn.x) > kFullTurn - apart + absOf(gapBetween(turn.x, tipped));
  turn.x = turnTowards(turn.x, flips ? tipped : goal.x, fraction);
  turn.y = turnTowards(turn.y, flips ? goal.y + kHalfTurn : goal.y, fraction);
  turn.z = turnTowards(turn.z, flips ? goal.z + kHalfTurn : goal.z, fraction);
}

// From half a turn one way to half a turn the other.
inline int32_t angleIn(int32_t word_, int32_t axis) {
  const int32_t steps = (word_ >> (axis * kAngleBits)) & (kAngleSteps - 1);
  return ((steps >= kAngleSteps >> 1 ? steps - kAngleSteps : steps) * kFullTurn) >> kAngleBits;
}

inline Vector anglesIn(Span<const uint8_t> dance, int32_t at) {
  const int32_t word_ = read31(dance, at);
  return {angleIn(word_, 0), angleIn(word_, 1), angleIn(word_, 2)};
}

inline int32_t shiftIn(Span<const uint8_t> dance, int32_t at) { return (read16(dance, at) ^ 0x8000) - 0x8000; }

// The two frames on either side of a time, by where they begin, and how far it is from the first to the second.
struct DanceMoment {
  int32_t from;
  int32_t to;
  int32_t fraction;
};

inline DanceMoment momentIn(Span<const uint8_t> dance, int32_t atMs) {
  const int32_t withinMs = wrap(atMs, danceLengthMs(dance));
  const int32_t frame = withinMs / kDanceFrameMs;
  return {
      kDanceHeadBytes + frame * kDanceFrameBytes,
      kDanceHeadBytes + (frame + 1) % danceFrames(dance) * kDanceFrameBytes,
      withinMs % kDanceFrameMs * kOne / kDanceFrameMs
  };
}

inline int32_t shiftAt(Span<const uint8_t> dance, const DanceMoment& moment, int32_t at) {
  return mix(shiftIn(dance, moment.from + at), shiftIn(dance, moment.to + at), moment.fraction);
}

// Moves one of `DANCE_BONES` this part of the way to where the dance has it. The root brings the shift and height.
inline void takeBone(Pose& pose, Span<const uint8_t> dance, const DanceMoment& moment, int32_t index, int32_t weight) {
  Vector goal = anglesIn(dance, moment.from + 4 * index);
  turnAllTowards(goal, anglesIn(dance, moment.to + 4 * index), moment.fraction);
  Vector& turn = pose.turns[kDanceBones[index]];
  turn.x = turnTowards(turn.x, goal.x, weight);
  turn.y = turnTowards(turn.y, goal.y, weight);
  turn.z = turnTowards(turn.z, goal.z, weight);
  if (kDanceBones[index] != Bone::kRoot) return;
  pose.shift.x = mix(pose.shift.x, shiftAt(dance, moment, kShiftAt), weight);
  pose.shift.y = mix(pose.shift.y, shiftAt(dance, moment, kShiftAt + 2), weight);
  const int32_t height = mix(
      dance[moment.from + kHeightAt] * kHeightStep, dance[moment.to + kHeightAt] * kHeightStep, moment.fraction);
  pose.height = mix(pose.height, kLeastHeight + height, weight);
}

inline void takeFace(Pose& pose, Span<const uint8_t> dance, const DanceMoment& moment) {
  const int32_t face = dance[(2 * moment.fraction <= kOne ? moment.from : moment.to) + kFaceAt];
  pose.eyes = kEyes[(face & 15) % kEyes.length()];
  pose.mouth = kMouths[(face >> 4) % kMouths.length()];
}

}  // namespace twinpet
