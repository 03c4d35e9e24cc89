// Generated from shared/motion/procedural.ts by `npm run gen`. Do not edit.
// The motions that need no file. Each changes a character's rest pose.
#pragma once

#include "generated/characters/routines.h"
#include "generated/maths/fixed.h"
#include "generated/motion/dance.h"
#include "generated/rig/clip.h"
#include "generated/rig/pose.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

struct Feeling {
  Eyes eyes;
  Mouth mouth;
  // Degrees by which the head nods and tilts, and the antennae rise.
  int32_t nod;
  int32_t tilt;
  int32_t perk;
};

inline constexpr Array<Feeling, 8> kFeelings = {{
    {/*eyes=*/Eyes::kHappy, /*mouth=*/Mouth::kGrin, /*nod=*/-6, /*tilt=*/9, /*perk=*/10},
    {/*eyes=*/Eyes::kWide, /*mouth=*/Mouth::kRound, /*nod=*/-10, /*tilt=*/0, /*perk=*/22},
    {/*eyes=*/Eyes::kAside, /*mouth=*/Mouth::kFlat, /*nod=*/2, /*tilt=*/-8, /*perk=*/-6},
    {/*eyes=*/Eyes::kSqueezed, /*mouth=*/Mouth::kOpen, /*nod=*/-12, /*tilt=*/5, /*perk=*/14},
    {/*eyes=*/Eyes::kSad, /*mouth=*/Mouth::kWobbly, /*nod=*/12, /*tilt=*/-5, /*perk=*/-30},
    {/*eyes=*/Eyes::kUp, /*mouth=*/Mouth::kRound, /*nod=*/-8, /*tilt=*/11, /*perk=*/0},
    {/*eyes=*/Eyes::kHalf, /*mouth=*/Mouth::kFlat, /*nod=*/8, /*tilt=*/-10, /*perk=*/-18},
    {/*eyes=*/Eyes::kKeen, /*mouth=*/Mouth::kGrin, /*nod=*/4, /*tilt=*/0, /*perk=*/16}
}};

inline int32_t phaseOf(int32_t atMs, int32_t periodMs) { return atMs % periodMs * kFullTurn / periodMs; }

// A whole clip, stretched over one pass of a motion.
inline Pose poseOverPass(const Clip& clip, int32_t atMs, int32_t passMs) {
  const int32_t scaled = atMs * clip.frames;
  return poseBetweenFrames(clip, scaled / passMs, scaled % passMs * kOne / passMs);
}

// The tail and the crest stay the character's own.
inline void takeRoutine(Pose& pose, const Pose& routine) {
  for (const Bone bone : kDanceBones) pose.turns[bone] = routine.turns[bone];
  pose.shift = routine.shift;
  pose.height = routine.height;
  pose.eyes = routine.eyes;
  pose.mouth = routine.mouth;
}

inline void breathe(Pose& pose, int32_t atMs) {
  const int32_t breath = (kOne - cosine(phaseOf(atMs, kProceduralMs[Procedural::kIdle]))) / 2;
  pose.height += breath / 20;
  pose.turns[Bone::kChest].x -= times(3 * kDegree, breath);
  pose.turns[Bone::kHead].x -= times(3 * kDegree, breath);
  pose.turns[Bone::kArmL].z += times(10 * kDegree, breath);
  pose.turns[Bone::kArmR].z -= times(10 * kDegree, breath);
}

// It lands on every beat, and wags once in two.
inline void bounce(Pose& pose, int32_t atMs) {
  const int32_t swing = sine(phaseOf(atMs, 2 * kBeatMs));
  pose.shift.y += times(2 * kPixel, absOf(swing));
  pose.height += absOf(swing) / 12 - kOne / 16;
  pose.turns[Bone::kTailTip].y += times(20 * kDegree, swing);
}

inline void emote(Pose& pose, int32_t atMs) {
  const int32_t eachMs = kProceduralMs[Procedural::kExpression] / kFeelings.length();
  const Feeling& feeling = kFeelings[atMs / eachMs];
  const int32_t withinMs = atMs % eachMs;
  const int32_t strength = ease(minOf(6 * minOf(withinMs, eachMs - withinMs) * kOne / eachMs, kOne));
  pose.eyes = feeling.eyes;
  pose.mouth = feeling.mouth;
  pose.turns[Bone::kHead].x += times(feeling.nod * kDegree, strength);
  pose.turns[Bone::kHead].z += times(feeling.tilt * kDegree, strength);
  pose.turns[Bone::kCrestL].z += times(feeling.perk * kDegree, strength);
  pose.turns[Bone::kCrestR].z -= times(feeling.perk * kDegree, strength);
}

inline void playProcedural(Pose& pose, Procedural motion, const Clip& idle, int32_t atMs) {
  const int32_t passMs = kProceduralMs[motion];
  const int32_t withinMs = wrap(atMs, passMs);
  switch (motion) {
    case Procedural::kNone:
      pose = poseOverPass(idle, withinMs, passMs);
      break;
    case Procedural::kIdle:
      breathe(pose, withinMs);
      break;
    case Procedural::kAutodance:
    case Procedural::kGesture:
      takeRoutine(pose, poseOverPass(motion == Procedural::kGesture ? kGestures : kDanceSteps, withinMs, passMs));
      if (motion == Procedural::kAutodance) bounce(pose, withinMs);
      break;
    case Procedural::kExpression:
      emote(pose, withinMs);
      break;
  }
}

}  // namespace twinpet
