// Generated from shared/motion/motion-slot.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/motion/motion_table.h"
#include "generated/motion/performance.h"
#include "generated/motion/playhead.h"
#include "generated/motion/scene.h"
#include "generated/pet/cue.h"
#include "generated/pet/pet.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// The motion that the pet plays on the device, and where that has got to.
class MotionSlot {
 public:
  void fit(Pet& pet, const MotionScene& scene, const MotionTable& table);
  void fitChoice(Pet& pet, const MotionScene& scene, const MotionTable& table, SceneAction action);

  int32_t motion = kNoneMotion;
  Playhead playhead = newPlayhead(1);
};

// Brings the playhead and the pet into line with the scene.
inline void MotionSlot::fit(Pet& pet, const MotionScene& scene, const MotionTable& table) {
  const int32_t motion = motionInUse(scene, kThePet);
  if (motion != this->motion) {
    this->motion = motion;
    restartPlayhead(playhead);
    cue(pet, CueMessage{isOccupying(motion), pet.watched, std::nullopt});
  }
  OptionalRef<const ListedMotion> tuned = table.tunedFor(scene, motion);
  playhead.lengthMs = passLengthMs(motion, tuned.has_value() ? tuned->lengthMs : 1);
  playhead.atMs %= playhead.lengthMs;
  playhead.rate = rateFor(motion, tuned.has_value() ? tuned->speed : kUsualSpeed, 0);
}

// As `fit`, when the owner's action on this device has changed the scene. The pet performs what was chosen.
inline void MotionSlot::fitChoice(Pet& pet, const MotionScene& scene, const MotionTable& table, SceneAction action) {
  const int32_t motionBefore = motion;
  const int32_t rateBefore = playhead.rate;
  fit(pet, scene, table);
  const SlotChange change = {
      startsAfresh(action, motionBefore, motion),
      motion != motionBefore || playhead.rate != rateBefore,
      action == SceneAction::kUnload
  };
  if (change.isAskedToPerform) restartPlayhead(playhead);
  const std::optional<int32_t> performMs = performanceAfter(change, pet, playhead, motion);
  if (performMs.has_value()) cue(pet, CueMessage{isOccupying(motion), pet.watched, performMs});
}

}  // namespace twinpet
