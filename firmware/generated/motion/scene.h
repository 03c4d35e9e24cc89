// Generated from shared/motion/scene.ts by `npm run gen`. Do not edit.
// The rules of the motion library: what is loaded, which motion is the default, and which each character uses.
#pragma once

#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// The choice of a character that has chosen nothing.
inline constexpr int32_t kFollows = -1;
// The first character of a scene.
inline constexpr int32_t kThePet = 0;

struct Choice {
  // A loaded motion, or `FOLLOWS`.
  int32_t motion;
  // It has its own copy of that motion's settings.
  bool isPinned;
};

struct MotionScene {
  // Procedural motions in their own order, then files in the order of loading.
  List<int32_t, kMaxLoaded> loaded;
  int32_t defaultMotion;
  // One for each character.
  List<Choice, kMaxCharacters> choices;
};

enum class SceneAction : uint8_t {kLoad, kUnload, kDefault, kUse, kFollow, kPin, kUnpin};

template <>
struct Words<SceneAction> {
  static constexpr std::string_view kNames[] = {"load", "unload", "default", "use", "follow", "pin", "unpin"};
};

inline constexpr auto kSceneActions = everyWord<SceneAction>();

// Anything but `done` has changed nothing.
enum class SceneVerdict : uint8_t {kDone, kNotLoaded, kAlwaysLoaded, kFull};

template <>
struct Words<SceneVerdict> {
  static constexpr std::string_view kNames[] = {"done", "notLoaded", "alwaysLoaded", "full"};
};

inline MotionScene newMotionScene() {
  MotionScene scene = {{}, kNoneMotion, {}};
  scene.loaded.push(kNoneMotion);
  scene.choices.push(Choice{kFollows, false});
  return scene;
}

inline bool isProcedural(int32_t motion) { return motion < kProceduralCount; }

// Whether strolls and fidgets hold off for it.
inline bool isOccupying(int32_t motion) {
  return !isProcedural(motion) ||
      (kProcedurals[motion] != Procedural::kNone && kProcedurals[motion] != Procedural::kIdle);
}

inline bool isLoaded(const MotionScene& scene, int32_t motion) { return js::includes(scene.loaded, motion); }

inline int32_t countLoadedFiles(const MotionScene& scene) {
  int32_t count = 0;
  for (const int32_t motion : scene.loaded) {
    if (!isProcedural(motion)) ++count;
  }
  return count;
}

inline int32_t motionInUse(const MotionScene& scene, int32_t character) {
  const int32_t chosen = scene.choices[character].motion;
  return chosen == kFollows ? scene.defaultMotion : chosen;
}

// Whether a character has pinned a file, and so has a copy of the scene's settings for it.
inline bool hasPinnedCopy(const MotionScene& scene, int32_t character, int32_t motion) {
  const Choice& choice = scene.choices[character];
  return choice.isPinned && choice.motion == motion && !isProcedural(motion);
}

// Whether a character's settings for a motion are its own, rather than the scene's.
inline bool hasOwnTuning(const MotionScene& scene, int32_t character, int32_t motion) {
  return isProcedural(motion) || hasPinnedCopy(scene, character, motion);
}

inline SceneVerdict loadMotion(MotionScene& scene, int32_t motion) {
  if (isLoaded(scene, motion)) return SceneVerdict::kDone;
  if (!isProcedural(motion) && countLoadedFiles(scene) == kMaxLoadedFiles) return SceneVerdict::kFull;
  const int32_t count = scene.loaded.length();
  scene.loaded.push(motion);
  if (!isProcedural(motion)) return SceneVerdict::kDone;
  // Those that belong after it go round to the end.
  int32_t index = 0;
  for (int32_t step = 0; step < count; ++step) {
    const int32_t other = scene.loaded[index];
    if (other < motion) {
      ++index;
    } else {
      scene.loaded.removeAt(index);
      scene.loaded.push(other);
    }
  }
  return SceneVerdict::kDone;
}

inline void choose(Choice& choice, int32_t motion, bool isPinned) {
  choice.motion = motion;
  choice.isPinned = isPinned;
}

inline SceneVerdict unloadMotion(MotionScene& scene, int32_t motion) {
  if (motion == kNoneMotion) return SceneVerdict::kAlwaysLoaded;
  scene.loaded.removeAt(js::indexOf(scene.loaded, motion));
  if (scene.defaultMotion == motion) scene.defaultMotion = kNoneMotion;
  for (Choice& choice : scene.choices) {
    if (choice.motion == motion) choose(choice, kFollows, false);
  }
  return SceneVerdict::kDone;
}

// The one way in which a scene changes. An action ignores the motion or the character if it needs none.
inline SceneVerdict changeScene(MotionScene& scene, SceneAction action, int32_t motion, int32_t character) {
  const bool needsLoaded = action != SceneAction::kLoad &&
      action != SceneAction::kFollow &&
      action != SceneAction::kUnpin;
  if (needsLoaded && !isLoaded(scene, motion)) return SceneVerdict::kNotLoaded;
  Choice& choice = scene.choices[character];
  switch (action) {
    case SceneAction::kLoad:
      return loadMotion(scene, motion);
    case SceneAction::kUnload:
      return unloadMotion(scene, motion);
    case SceneAction::kDefault:
      scene.defaultMotion = motion;
      break;
    case SceneAction::kUse:
      choose(choice, motion, choice.isPinned && choice.motion == motion);
      break;
    case SceneAction::kFollow:
      choose(choice, kFollows, false);
      break;
    case SceneAction::kPin:
      choose(choice, motion, true);
      break;
    case SceneAction::kUnpin:
      choice.isPinned = false;
      break;
  }
  return SceneVerdict::kDone;
}

// The nearest scene to one that was heard or stored. It is built by the rules themselves, so it cannot break them.
template <int32_t N, int32_t N3>
inline MotionScene rebuiltScene(
    const List<int32_t, N>& loaded, int32_t defaultMotion, const List<Choice, N3>& choices) {
  MotionScene scene = newMotionScene();
  for (const int32_t motion : loaded) changeScene(scene, SceneAction::kLoad, motion, kThePet);
  changeScene(scene, SceneAction::kDefault, defaultMotion, kThePet);
  for (int32_t character = 0; character < choices.length(); ++character) {
    const Choice& choice = choices[character];
    const int32_t motion = choice.motion;
    const bool isPinned = choice.isPinned;
    if (character != kThePet) scene.choices.push(Choice{kFollows, false});
    changeScene(scene, isPinned ? SceneAction::kPin : SceneAction::kUse, motion, character);
  }
  return scene;
}

// Whether an action, which took a character from one motion to another, was its owner's choice of that motion. It then starts afresh.
inline bool startsAfresh(SceneAction action, int32_t before, int32_t after) {
  return action == SceneAction::kUse || (before != after && action != SceneAction::kUnload);
}

}  // namespace twinpet
