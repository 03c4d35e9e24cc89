// Generated from shared/rig/clip.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/stamp.h"
#include "generated/maths/fixed.h"
#include "generated/rig/pose.h"
#include "runtime/runtime.h"

namespace twinpet {

struct Keyframe {
  int32_t frame;
  Pose pose;
};

// Where a prop's middle is on one frame, from its bone, with y upwards.
struct Waypoint {
  int32_t frame;
  int32_t x;
  int32_t y;
};

// A small picture that travels with a bone. It shows from its first waypoint's frame to its last one's.
struct Prop {
  Stamp stamp;
  Bone bone;
  bool behind;
  Span<const Waypoint> path;
};

struct Clip {
  int32_t frames;
  // Otherwise it is played once, and holds its last frame.
  bool loops;
  // In order, and the first is on frame 0.
  Span<const Keyframe> keys;
  Span<const Prop> props;
};

// Which of a clip's frames shows at a count that may lie beyond either end.
inline int32_t frameWithin(const Clip& clip, int32_t frame) {
  return clip.loops ? wrap(frame, clip.frames) : clamp(frame, 0, clip.frames - 1);
}

// The pose a fraction of the way from a frame to the next.
inline Pose poseBetweenFrames(const Clip& clip, int32_t frame, int32_t fraction) {
  const int32_t now = frameWithin(clip, frame);
  int32_t index = clip.keys.length() - 1;
  while (clip.keys[index].frame > now) --index;

  const Keyframe& key = clip.keys[index];
  Pose pose = key.pose;
  const bool isLast = index == clip.keys.length() - 1;
  if (isLast && !clip.loops) return pose;

  const Keyframe& next = clip.keys[isLast ? 0 : index + 1];
  const int32_t length = (isLast ? clip.frames : next.frame) - key.frame;
  blendTowards(pose, next.pose, ease(((now - key.frame) * kOne + fraction) / length));
  return pose;
}

inline Pose poseInClip(const Clip& clip, int32_t frame) { return poseBetweenFrames(clip, frame, 0); }

}  // namespace twinpet
