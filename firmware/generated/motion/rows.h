// Generated from shared/motion/rows.ts by `npm run gen`. Do not edit.
// Where a motion stands in the two panels, and what its row offers, in the studio and on the device.
#pragma once

#include "generated/motion/scene.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// The library holds what is not loaded.
enum class MotionSection : uint8_t {kFiles, kProcedural, kLibrary};

template <>
struct Words<MotionSection> {
  static constexpr std::string_view kNames[] = {"files", "procedural", "library"};
};

// From the top. The library comes after them.
inline constexpr Array<MotionSection, 2> kLoadedSections = {{MotionSection::kFiles, MotionSection::kProcedural}};

using RowActions = List<SceneAction, 3>;

inline List<int32_t, kMaxLoaded> loadedIn(const MotionScene& scene, MotionSection section) {
  List<int32_t, kMaxLoaded> motions = {};
  for (const int32_t motion : scene.loaded) {
    if (section == (isProcedural(motion) ? MotionSection::kProcedural : MotionSection::kFiles)) motions.push(motion);
  }
  return motions;
}

// In the motion menu.
inline List<SceneAction, 3> menuActionsFor(int32_t motion, bool isInScene) {
  List<SceneAction, 3> actions = {};
  actions.push(isInScene ? SceneAction::kDefault : SceneAction::kLoad);
  if (isInScene && motion != kNoneMotion) actions.push(SceneAction::kUnload);
  return actions;
}

// In the character panel. Pinning never changes what plays, and a procedural motion has no need of it.
inline List<SceneAction, 3> characterActionsFor(int32_t motion, const Choice& choice, int32_t inUse) {
  List<SceneAction, 3> actions = {};
  actions.push(SceneAction::kUse);
  if (motion != inUse) return actions;
  if (choice.isPinned) {
    actions.push(SceneAction::kUnpin);
  } else if (!isProcedural(motion)) {
    actions.push(SceneAction::kPin);
  }
  if (choice.motion == motion) actions.push(SceneAction::kFollow);
  return actions;
}

}  // namespace twinpet
