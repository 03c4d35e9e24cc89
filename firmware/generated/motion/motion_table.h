// Generated from shared/motion/motion-table.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/motion/act.h"
#include "generated/motion/scene.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// A dance is known by its checksum.
struct ListedLayer {
  int32_t dance;
  int32_t weight;
  Mask mask;
};

// A motion, with the pet's settings for it.
struct ListedMotion {
  int32_t motion;
  int32_t dance;
  int32_t lengthMs;
  int32_t speed;
  Text<kMotionNameBytes> name;
  List<ListedLayer, kMaxLayers> layers;
  Array<int16_t, kOffsetCount> offsetDegrees;
};

// What the desktop has told the device of each motion, so that any of them can be chosen without it.
class MotionTable {
 public:
  OptionalRef<const ListedMotion> find(int32_t motion) const;
  OptionalRef<const ListedMotion> tunedFor(const MotionScene& scene, int32_t motion) const;
  void set(const ListedMotion& told, bool isPinned);
  bool pin(int32_t motion);

  List<ListedMotion, kMaxLoaded> listed{};
  // The pet's own copy of the motion that it pinned last.
  std::optional<ListedMotion> pinned{};
};

inline OptionalRef<const ListedMotion> MotionTable::find(int32_t motion) const {
  return js::find(listed, [&](const ListedMotion& each) { return each.motion == motion; });
}

// As `find`, but the pet's own copy if it has pinned that motion.
inline OptionalRef<const ListedMotion> MotionTable::tunedFor(const MotionScene& scene, int32_t motion) const {
  if (pinned.has_value() && pinned->motion == motion && hasPinnedCopy(scene, kThePet, motion)) return pinned;
  return find(motion);
}

inline void MotionTable::set(const ListedMotion& told, bool isPinned) {
  const int32_t index = js::findIndex(listed, [&](const ListedMotion& each) { return each.motion == told.motion; });
  if (isPinned) {
    pinned = ListedMotion(told);
  } else if (index >= 0) {
    listed[index] = told;
  } else if (!listed.isFull()) {
    listed.push(told);
  }
}

// Gives the pet its own copy of a motion's settings, unless it still has the last one. Says whether it did.
inline bool MotionTable::pin(int32_t motion) {
  OptionalRef<const ListedMotion> told = find(motion);
  if (!told.has_value()) return false;
  if (pinned.has_value() && pinned->motion == motion && pinned->dance == told->dance) return false;
  pinned = ListedMotion(*told);
  return true;
}

}  // namespace twinpet
