// Generated from shared/rig/pose.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "runtime/runtime.h"

namespace twinpet {

// The skeleton that all rigs share, parents first. `L` is the character's own left, which is on the viewer's right.
enum class Bone : uint8_t {
    kFloor, kRoot, kHips, kChest, kHead, kCrestL, kCrestR, kTail, kTailTip, kArmL, kForeL, kHandL, kArmR, kForeR,
    kHandR, kLegL, kShinL, kLegR, kShinR
};

template <>
struct Words<Bone> {
  static constexpr std::string_view kNames[] = {
      "floor", "root", "hips", "chest", "head", "crestL", "crestR", "tail", "tailTip", "armL", "foreL", "handL",
      "armR", "foreR", "handR", "legL", "shinL", "legR", "shinR"
  };
};

inline constexpr auto kBones = everyWord<Bone>();

inline constexpr EnumMap<Bone, Bone> kParentOf = {{
    /*floor=*/Bone::kFloor,
    /*root=*/Bone::kFloor,
    /*hips=*/Bone::kRoot,
    /*chest=*/Bone::kHips,
    /*head=*/Bone::kChest,
    /*crestL=*/Bone::kHead,
    /*crestR=*/Bone::kHead,
    /*tail=*/Bone::kHips,
    /*tailTip=*/Bone::kTail,
    /*armL=*/Bone::kChest,
    /*foreL=*/Bone::kArmL,
    /*handL=*/Bone::kForeL,
    /*armR=*/Bone::kChest,
    /*foreR=*/Bone::kArmR,
    /*handR=*/Bone::kForeR,
    /*legL=*/Bone::kHips,
    /*shinL=*/Bone::kLegL,
    /*legR=*/Bone::kHips,
    /*shinR=*/Bone::kLegR
}};

inline constexpr Array<Bone, 6> kArmBones = {{
    Bone::kArmL,
    Bone::kForeL,
    Bone::kHandL,
    Bone::kArmR,
    Bone::kForeR,
    Bone::kHandR
}};

enum class Eyes : uint8_t {
    kOpen, kShut, kHappy, kWide, kSad, kHalf, kUp, kAside, kKeen, kSqueezed, kCrossed, kWinkLeft, kWinkRight
};

template <>
struct Words<Eyes> {
  static constexpr std::string_view kNames[] = {
      "open", "shut", "happy", "wide", "sad", "half", "up", "aside", "keen", "squeezed", "crossed", "winkLeft",
      "winkRight"
  };
};

inline constexpr auto kEyes = everyWord<Eyes>();

enum class Mouth : uint8_t {kSmile, kGrin, kOpen, kRound, kFlat, kFrown, kWobbly};

template <>
struct Words<Mouth> {
  static constexpr std::string_view kNames[] = {"smile", "grin", "open", "round", "flat", "frown", "wobbly"};
};

inline constexpr auto kMouths = everyWord<Mouth>();

struct Pose {
  // Moves the root.
  Vector shift;
  // A fraction of the usual height. The width gives way in return.
  int32_t height;
  // Each bone's angles against its parent.
  EnumMap<Bone, Vector> turns;
  Eyes eyes;
  Mouth mouth;
};

// Moves a pose part of the way to another. The face changes over half way.
inline void blendTowards(Pose& pose, const Pose& goal, int32_t fraction) {
  moveTowards(pose.shift, goal.shift, fraction);
  pose.height = mix(pose.height, goal.height, fraction);
  for (const Bone bone : kBones) moveTowards(pose.turns[bone], goal.turns[bone], fraction);
  if (2 * fraction <= kOne) return;
  pose.eyes = goal.eyes;
  pose.mouth = goal.mouth;
}

}  // namespace twinpet
