// Generated from shared/motion/act.ts by `npm run gen`. Do not edit.
// The player: from what is in a character's slot to its pose.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/motion/dance.h"
#include "generated/motion/playhead.h"
#include "generated/motion/procedural.h"
#include "generated/motion/scene.h"
#include "generated/rig/clip.h"
#include "generated/rig/pose.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

struct DanceLayer {
  // Sound, or empty if it is not to hand.
  Span<const uint8_t> dance;
  // In percent.
  int32_t weight;
  Mask mask;
};

inline constexpr int32_t kMaxActLayers = kMaxLayers + 1;

// A motion with its settings, at one moment.
struct Act {
  int32_t motion;
  // Or `OWN_TIME`.
  int32_t atMs;
  // For a file motion: its own dance, whole and at full weight, and then those over it.
  List<DanceLayer, kMaxActLayers> layers;
  // Added to each bone's angles, last of all.
  EnumMap<Bone, Vector> offsets;
};

// A motion's settings turn each of `BONES` about x, y and z.
inline constexpr int32_t kOffsetCount = 3 * kBones.length();

// `none`, untouched.
inline Act noAct() {
  const Vector still = {0, 0, 0};
  return {/*motion=*/kNoneMotion, /*atMs=*/kOwnTime, /*layers=*/{}, /*offsets=*/recordOf<Bone, Vector>(still)};
}

// Completes an act that has been given its motion and its layers. A file motion that lacks its own dance plays none of
// its layers, so that a stand-in shows.
inline void completeAct(Act& act, const Playhead& playhead, Span<const int16_t> offsetDegrees) {
  const bool lacksDance = !isProcedural(act.motion) && act.layers[0].dance.length() == 0;
  if (lacksDance || isProcedural(act.motion)) act.layers.clear();
  act.atMs = lacksDance ? kOwnTime : shownTimeMs(playhead, act.motion);
  for (int32_t index = 0; index < kBones.length(); ++index) {
    Vector& offset = act.offsets[kBones[index]];
    offset.x = offsetDegrees[3 * index] * kDegree;
    offset.y = offsetDegrees[3 * index + 1] * kDegree;
    offset.z = offsetDegrees[3 * index + 2] * kDegree;
  }
}

inline bool isUpper(Bone bone) {
  return js::includes(kArmBones, bone) || bone == Bone::kChest || bone == Bone::kHead;
}

inline bool isUnderMask(Bone bone, Mask mask) {
  return mask == Mask::kWhole || (mask != Mask::kFace && isUpper(bone) == (mask == Mask::kUpper));
}

// Each dance loops at its own length. What a file does not move stays as it was.
inline void playLayer(Pose& pose, const DanceLayer& layer, int32_t atMs) {
  if (layer.dance.length() == 0) return;
  const DanceMoment moment = momentIn(layer.dance, atMs);
  const int32_t weight = layer.weight * kOne / 100;
  for (int32_t index = 0; index < kDanceBoneCount; ++index) {
    if (!danceMoves(layer.dance, index) || !isUnderMask(kDanceBones[index], layer.mask)) continue;
    takeBone(pose, layer.dance, moment, index, weight);
  }
  // A face cannot be blended.
  const bool takesFace = (layer.mask == Mask::kWhole || layer.mask == Mask::kFace) && 2 * weight >= kOne;
  if (takesFace && danceMoves(layer.dance, kFaceMovedBit)) takeFace(pose, layer.dance, moment);
}

inline void addOffsets(Pose& pose, const EnumMap<Bone, Vector>& offsets) {
  for (const Bone bone : kBones) {
    pose.turns[bone].x += offsets[bone].x;
    pose.turns[bone].y += offsets[bone].y;
    pose.turns[bone].z += offsets[bone].z;
  }
}

// `idle` is the character's own idle clip, whose first pose is its rest.
inline Pose poseOfAct(const Clip& idle, const Act& act, int32_t atMs) {
  Pose pose = idle.keys[0].pose;
  if (isProcedural(act.motion)) playProcedural(pose, kProcedurals[act.motion], idle, atMs);
  for (const DanceLayer& layer : act.layers) playLayer(pose, layer, atMs);
  addOffsets(pose, act.offsets);
  return pose;
}

}  // namespace twinpet
