// Generated from shared/motion/dance.ts by `npm run gen`. Do not edit.
// A baked file motion as one block of bytes, which the device reads in place from its flash. Numbers are little-endian.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/motion/pose.h"
#include "generated/sprite/pack.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kFullTurn = 360 * kDegree;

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

// The two frames on either side of a time, by where they begin, and how far it is from the first to the second.
struct DanceMoment {
  int32_t from;
  int32_t to;
  int32_t fraction;
};

inline constexpr int32_t kDanceFramesAt = 4;

inline int32_t danceFrames(Span<const uint8_t> dance) {
  return read31(dance, kDanceFramesAt);
}

inline constexpr int32_t kDanceFrameMs = 50;

// The last frame leads back into the first.
inline int32_t danceLengthMs(Span<const uint8_t> dance) {
  return danceFrames(dance) * kDanceFrameMs;
}

inline constexpr int32_t kDanceHeadBytes = 12;
inline constexpr int32_t kDanceBoneCount = 14;
inline constexpr int32_t kShiftAt = 4 * kDanceBoneCount;
// The eyes in its low four bits, and the mouth in its high four.
inline constexpr int32_t kFaceAt = kShiftAt + 3;
inline constexpr int32_t kDanceFrameBytes = kFaceAt + 1;

inline DanceMoment momentIn(Span<const uint8_t> dance, int32_t atMs) {
  const int32_t withinMs = wrap(atMs, danceLengthMs(dance));
  const int32_t frame = div(withinMs, kDanceFrameMs);
  return {
      kDanceHeadBytes + frame * kDanceFrameBytes,
      kDanceHeadBytes + ((frame + 1) % danceFrames(dance)) * kDanceFrameBytes,
      div((withinMs % kDanceFrameMs) * kOne, kDanceFrameMs)
  };
}

// A bit for each bone that the file moves, and after them one for the face. A layer leaves the rest alone.
inline constexpr int32_t kDanceMovedAt = 8;

inline bool danceMoves(Span<const uint8_t> dance, int32_t bit_) {
  return ((read16(dance, kDanceMovedAt) >> bit_) & 1) == 1;
}

// Part of the way from one angle to another, the short way round.
inline int32_t turnTowards(int32_t from, int32_t to, int32_t fraction) {
  return from + times(wrap(to - from + (kFullTurn >> 1), kFullTurn) - (kFullTurn >> 1), fraction);
}

// A frame: each bone's x, y and z angles in ten bits each, then the root's shift in three signed bytes, then the face.
inline constexpr int32_t kAngleBits = 10;
inline constexpr int32_t kAngleSteps = 1 << kAngleBits;

// From half a turn one way to half a turn the other.
inline int32_t angleIn(int32_t word_, int32_t axis) {
  const int32_t steps = (word_ >> (axis * kAngleBits)) & (kAngleSteps - 1);
  return ((steps >= kAngleSteps >> 1 ? steps - kAngleSteps : steps) * kFullTurn) >> kAngleBits;
}

inline constexpr int32_t kShiftStep = kPixel >> 3;

inline int32_t shiftIn(Span<const uint8_t> dance, int32_t at) {
  return (dance[at] >= 128 ? dance[at] - 256 : dance[at]) * kShiftStep;
}

inline int32_t shiftAt(Span<const uint8_t> dance, const DanceMoment& moment, int32_t axis) {
  return mix(
      shiftIn(dance, moment.from + kShiftAt + axis), shiftIn(dance, moment.to + kShiftAt + axis), moment.fraction);
}

// Moves one of `DANCE_BONES` this part of the way to where the dance has it. The root brings its shift along.
inline void takeBone(Pose& pose, Span<const uint8_t> dance, const DanceMoment& moment, int32_t index, int32_t weight) {
  const int32_t from = read31(dance, moment.from + 4 * index);
  const int32_t to = read31(dance, moment.to + 4 * index);
  Vector& turn = pose.turns[kDanceBones[index]];
  turn.x = turnTowards(turn.x, turnTowards(angleIn(from, 0), angleIn(to, 0), moment.fraction), weight);
  turn.y = turnTowards(turn.y, turnTowards(angleIn(from, 1), angleIn(to, 1), moment.fraction), weight);
  turn.z = turnTowards(turn.z, turnTowards(angleIn(from, 2), angleIn(to, 2), moment.fraction), weight);
  if (kDanceBones[index] != Bone::kRoot) return;
  pose.shift.x = mix(pose.shift.x, shiftAt(dance, moment, 0), weight);
  pose.shift.y = mix(pose.shift.y, shiftAt(dance, moment, 1), weight);
  pose.shift.z = mix(pose.shift.z, shiftAt(dance, moment, 2), weight);
}

inline constexpr int32_t kFaceMovedBit = kDanceBoneCount;

inline void takeFace(Pose& pose, Span<const uint8_t> dance, const DanceMoment& moment) {
  const int32_t face = dance[(2 * moment.fraction <= kOne ? moment.from : moment.to) + kFaceAt];
  pose.eyes = kEyes[(face & 15) % kEyes.length()];
  pose.mouth = kMouths[(face >> 4) % kMouths.length()];
}

// "TPD" and the format's version, 1.
inline constexpr int32_t kDanceMagic = 0x01445054;
inline constexpr int32_t kMaxDanceFrames = 30 * 60 * 20 + 1;

inline constexpr int32_t kDanceMagicAt = 0;

// Any bytes that pass can be played without reading outside them.
inline bool isSoundDance(Span<const uint8_t> dance) {
  if (dance.length() < kDanceHeadBytes || read31(dance, kDanceMagicAt) != kDanceMagic) return false;
  const int32_t frames = danceFrames(dance);
  return frames >= 1 && frames <= kMaxDanceFrames && dance.length() == kDanceHeadBytes + frames * kDanceFrameBytes;
}

}  // namespace twinpet
