// Generated from shared/motion/animate.ts by `npm run gen`. Do not edit.
// From a look to a pose. It keeps no state, so two platforms that agree on the look agree on every pixel.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/motion/act.h"
#include "generated/motion/playhead.h"
#include "generated/motion/scene.h"
#include "generated/pet/look.h"
#include "generated/rig/clip.h"
#include "generated/rig/pose.h"
#include "generated/spec/motions.h"
#include "generated/spec/states.h"
#include "runtime/runtime.h"

namespace twinpet {

// Two frames are a sixth of a second.
inline constexpr int32_t kBlendFrames = 2;
inline constexpr int32_t kLagFrames = 2;
// From this frame of a state on, nothing of the state before it shows.
inline constexpr int32_t kSettlingFrames = kBlendFrames + 2 * kLagFrames;
inline constexpr int32_t kMostSwing = 30 * kDegree;
inline constexpr int32_t kSwingPerPixel = 3 * kDegree;

// The slot shows while the pet idles or performs.
inline bool showsSlot(State state) { return state == State::kIdle || state == State::kPerform; }

// Whether the act takes the place of the state's own clip.
inline bool showsAct(State state, const Act& act) {
  if (state == State::kPerform)
    return act.motion != kNoneMotion && (isProcedural(act.motion) || act.layers.length() > 0);
  return state == State::kIdle && act.atMs != kOwnTime;
}

// `framesAgo` says when by the act's clock, which is not the state's.
inline Pose poseInState(
    const EnumMap<State, Clip>& clips, const Act& act, State state, int32_t frame, int32_t framesAgo) {
  if (showsAct(state, act)) return poseOfAct(clips[State::kIdle], act, act.atMs - msAtFrame(framesAgo));
  Pose pose = poseInClip(clips[state], frame);
  if (state == State::kIdle) addOffsets(pose, act.offsets);
  return pose;
}

// The state's own clip, coming out of the one before. Frames below 0 lie in that one.
inline Pose blendedPose(const EnumMap<State, Clip>& clips, const Look& look, const Act& act, int32_t framesAgo) {
  const int32_t frame = look.frame - framesAgo;
  if (frame >= kBlendFrames || look.formerState == look.state)
    return poseInState(clips, act, look.state, frame, framesAgo);
  Pose pose = poseInState(clips, act, look.formerState, look.formerFrame + minOf(frame, 0), framesAgo);
  if (frame < 0) return pose;
  blendTowards(pose, poseInState(clips, act, look.state, frame, framesAgo), (frame + 1) * kOne / (kBlendFrames + 1));
  return pose;
}

// What sets loose parts swinging, as angles: the head's nod in x, its rise in y, and its lean in z.
inline Vector swayOf(const Pose& pose) {
  const EnumMap<Bone, Vector>& turns = pose.turns;
  return {
      turns[Bone::kRoot].x + turns[Bone::kHips].x + turns[Bone::kChest].x + turns[Bone::kHead].x,
      pose.shift.y * kSwingPerPixel / kPixel,
      turns[Bone::kRoot].z + turns[Bone::kHips].z + turns[Bone::kChest].z + turns[Bone::kHead].z -
          pose.shift.x * kSwingPerPixel / kPixel
  };
}

// Trails behind the latest movement, and overshoots a little once that stops.
inline int32_t swing(int32_t now, int32_t before, int32_t earlier) {
  return clamp(before - now + (before - earlier) / 2, -kMostSwing, kMostSwing);
}

inline void addLag(Pose& pose, const Vector& before, const Vector& earlier) {
  const Vector now = swayOf(pose);
  const int32_t nod = swing(now.x, before.x, earlier.x);
  const int32_t lift = swing(now.y, before.y, earlier.y);
  const int32_t lean = swing(now.z, before.z, earlier.z);
  pose.turns[Bone::kCrestL].x += nod;
  pose.turns[Bone::kCrestR].x += nod;
  pose.turns[Bone::kCrestL].z += lean + lift;
  pose.turns[Bone::kCrestR].z += lean - lift;
  pose.turns[Bone::kTail].x += lift / 2;
  pose.turns[Bone::kTailTip].x += lift;
  pose.turns[Bone::kTailTip].y += lean;
}

// A pat shows at once, even while a higher row hides `joy`.
inline bool showsPatOverState(const Look& look) { return look.heartsFrame != kNoFrame && look.state != State::kJoy; }

inline void raiseArms(Pose& pose, const Pose& joy) {
  for (const Bone bone : kArmBones) pose.turns[bone] = joy.turns[bone];
}

inline Pose animate(const EnumMap<State, Clip>& clips, const Look& look, const Act& act) {
  const Vector before = swayOf(blendedPose(clips, look, act, kLagFrames));
  const Vector earlier = swayOf(blendedPose(clips, look, act, 2 * kLagFrames));
  Pose pose = blendedPose(clips, look, act, 0);
  addLag(pose, before, earlier);
  if (showsPatOverState(look)) raiseArms(pose, poseInClip(clips[State::kJoy], look.heartsFrame));
  if (look.blinking) pose.eyes = Eyes::kShut;
  return pose;
}

}  // namespace twinpet
