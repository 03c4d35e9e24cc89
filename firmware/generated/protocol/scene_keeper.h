// Generated from shared/protocol/scene-keeper.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/motion/decisions.h"
#include "generated/motion/scene.h"
#include "generated/protocol/hex_list.h"
#include "generated/protocol/motion_messages.h"
#include "generated/spec/limits.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

inline MotionScene toldScene(std::string_view hex, int32_t defaultMotion, int32_t chosen, bool isPinned) {
  List<int32_t, kMaxLoaded> loaded = {};
  for (int32_t at = 0; at < hexByteCount(hex); at += kHexWordBytes) loaded.push(hexNumberAt(hex, at));
  List<Choice, 1> choices = {};
  choices.push(Choice{chosen, isPinned});
  return rebuiltScene(loaded, defaultMotion, choices);
}

inline bool isSameForPet(const MotionScene& scene, const MotionScene& other) {
  const Choice& choice = scene.choices[kThePet];
  return choice.motion == other.choices[kThePet].motion &&
      choice.isPinned == other.choices[kThePet].isPinned &&
      scene.defaultMotion == other.defaultMotion &&
      scene.loaded.length() == other.loaded.length() &&
      js::every(scene.loaded, [&](int32_t each, int32_t index) { return each == other.loaded[index]; });
}

// The device's scene: the desktop's, with the choices made on the device that the desktop has yet to hear.
class SceneKeeper {
 public:
  bool isAheadOfDesktop() const;
  DecisionMessage firstDecision() const;
  bool choose(const Decision& decision, int32_t randomBits);
  void hear(const SceneMessage& message);
  void restore(const SceneRecord& record);
  void save(SceneRecord& record);

  MotionScene scene = newMotionScene();
  bool isUnsaved = false;

 private:
  List<Decision, kMaxDecisions> decisions_{};
  // The number of the first decision. It starts at random, so that none is taken for one from before an erasing.
  std::optional<int32_t> serial_{};
};

inline bool SceneKeeper::isAheadOfDesktop() const { return decisions_.length() > 0; }

// What to send while it is ahead.
inline DecisionMessage SceneKeeper::firstDecision() const {
  const Decision& first = decisions_[0];
  return {serial_.value_or(0), first.action, first.motion};
}

// False if the rules refuse it.
inline bool SceneKeeper::choose(const Decision& decision, int32_t randomBits) {
  if (!decide(scene, decisions_, decision)) return false;
  if (!serial_.has_value()) serial_ = randomBits & kLargestInteger;
  isUnsaved = true;
  return true;
}

inline void SceneKeeper::hear(const SceneMessage& message) {
  const int32_t serial = serial_.value_or(0);
  if (isAheadOfDesktop() && message.heard == serial) {
    decisions_.removeAt(0);
    serial_ = wrapAdd(serial, 1) & kLargestInteger;
    isUnsaved = true;
  }
  MotionScene scene = toldScene(message.loaded, message.defaultMotion, message.chosen, message.isPinned);
  replayDecisions(scene, decisions_);
  if (!isSameForPet(scene, this->scene)) isUnsaved = true;
  this->scene = scene;
}

inline void SceneKeeper::restore(const SceneRecord& record) {
  scene = toldScene(record.loaded, record.defaultMotion, record.chosen, record.isPinned);
  serial_ = record.serial;
  const std::string_view hex = record.decisions;
  for (int32_t at = 0; at < hexByteCount(hex); at += kDecisionBytes) {
    const SceneAction action = kSceneActions[hexNumberAt(hex, at + kHexWordBytes, 1) % kSceneActions.length()];
    decisions_.push(Decision{action, hexNumberAt(hex, at)});
  }
}

// Fills in an empty record.
inline void SceneKeeper::save(SceneRecord& record) {
  const Choice& choice = scene.choices[kThePet];
  for (const int32_t motion : scene.loaded) appendHexNumber(record.loaded, motion);
  record.defaultMotion = scene.defaultMotion;
  record.chosen = choice.motion;
  record.isPinned = choice.isPinned;
  for (const Decision& decision : decisions_) {
    appendHexNumber(record.decisions, decision.motion);
    appendHexNumber(record.decisions, js::indexOf(kSceneActions, decision.action), 1);
  }
  record.serial = serial_;
  isUnsaved = false;
}

}  // namespace twinpet
