// Generated from shared/sprite/carry.ts by `npm run gen`. Do not edit.
// A sprite has no bones, so of a motion it takes only the root's bounce, lean and turn.
#pragma once

#include "generated/characters/routines.h"
#include "generated/draw/project.h"
#include "generated/maths/fixed.h"
#include "generated/motion/act.h"
#include "generated/motion/animate.h"
#include "generated/pet/look.h"
#include "generated/rig/pose.h"
#include "generated/sprite/sway.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kMostLean = 20 * kDegree;
// Seen edge on, it would vanish.
inline constexpr int32_t kThinnest = kOne >> 2;

// The pose that carries a sprite about.
inline Pose carrierPose(const Look& look, const Act& act) {
  if (showsAct(look.state, act) || look.state == State::kIdle) return poseOfAct(kStandingStill, act, act.atMs);
  return kStandingStill.keys[0].pose;
}

inline void carry(Sway& sway, const Pose& pose) {
  const EnumMap<Bone, Vector>& turns = pose.turns;
  const int32_t facing = cosine(kViewTurn + turns[Bone::kFloor].y + turns[Bone::kRoot].y + turns[Bone::kHips].y);
  sway.shiftX += pose.shift.x;
  sway.shiftY += pose.shift.y;
  sway.lean += clamp(
      times(57 * kDegree, sine(turns[Bone::kRoot].z + turns[Bone::kHips].z + turns[Bone::kChest].z)),
      -kMostLean,
      kMostLean);
  sway.height = times(sway.height, pose.height);
  sway.width = facing < 0 ? minOf(facing, -kThinnest) : maxOf(facing, kThinnest);
}

}  // namespace twinpet
