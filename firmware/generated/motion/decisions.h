// Generated from shared/motion/decisions.ts by `npm run gen`. Do not edit.
// The choices made on the device that the desktop has yet to hear. Made on the desktop's scene, they give the device's.
#pragma once

#include "generated/motion/scene.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

struct Decision {
  SceneAction action;
  int32_t motion;
};

// However many are made, those that still matter are an unload and a load for each motion, and a few more.
inline constexpr int32_t kMaxDecisions = 2 * kMaxLoaded + 6;

// The first may be on its way, so it always stays as it is.
inline constexpr int32_t kFirstUnsent = 1;

inline bool isOfCharacter(SceneAction action) {
  return action == SceneAction::kUse ||
      action == SceneAction::kFollow ||
      action == SceneAction::kPin ||
      action == SceneAction::kUnpin;
}

inline bool outdates(const Decision& later, const Decision& earlier) {
  if (later.action == SceneAction::kFollow || later.action == SceneAction::kPin)
    return isOfCharacter(earlier.action);
  if (later.action != SceneAction::kLoad && later.action != SceneAction::kUnload)
    return earlier.action == later.action;
  const bool isOfSameMotion = (earlier.action == SceneAction::kLoad || earlier.action == SceneAction::kUnload) &&
      earlier.motion == later.motion;
  return later.action == SceneAction::kUnload && isOfSameMotion;
}

inline void appendDecision(List<Decision, kMaxDecisions>& decisions, const Decision& decision) {
  for (int32_t index = decisions.length() - 1; index >= kFirstUnsent; --index) {
    if (outdates(decision, decisions[index])) decisions.removeAt(index);
  }
  if (!decisions.isFull()) decisions.push(Decision(decision));
}

// What rested on a motion's being loaded becomes what its unloading makes of it.
inline void forgetUsesOf(List<Decision, kMaxDecisions>& decisions, int32_t motion) {
  for (int32_t index = kFirstUnsent; index < decisions.length(); ++index) {
    Decision& earlier = decisions[index];
    if (earlier.motion != motion) continue;
    if (earlier.action == SceneAction::kDefault) earlier.motion = kNoneMotion;
    if (earlier.action == SceneAction::kUse || earlier.action == SceneAction::kPin)
      earlier.action = SceneAction::kFollow;
  }
}

inline bool hasUnsentUse(const List<Decision, kMaxDecisions>& decisions) {
  for (int32_t index = kFirstUnsent; index < decisions.length(); ++index) {
    if (decisions[index].action == SceneAction::kUse) return true;
  }
  return false;
}

// Changes the scene for the pet, and notes that for the desktop. False if there is nothing to do, or the rules refuse it.
inline bool decide(MotionScene& scene, List<Decision, kMaxDecisions>& decisions, const Decision& decision) {
  if (decision.action == SceneAction::kLoad && isLoaded(scene, decision.motion)) return false;
  if (changeScene(scene, decision.action, decision.motion, kThePet) != SceneVerdict::kDone) return false;
  if (decision.action == SceneAction::kUnload) forgetUsesOf(decisions, decision.motion);
  // The `use` that this one outdates may have ended a pin.
  if (decision.action == SceneAction::kUse && !scene.choices[kThePet].isPinned && hasUnsentUse(decisions))
    appendDecision(decisions, Decision{SceneAction::kFollow, kNoneMotion});
  appendDecision(decisions, decision);
  return true;
}

inline void replayDecisions(MotionScene& scene, const List<Decision, kMaxDecisions>& decisions) {
  for (const Decision& decision : decisions) changeScene(scene, decision.action, decision.motion, kThePet);
}

}  // namespace twinpet
