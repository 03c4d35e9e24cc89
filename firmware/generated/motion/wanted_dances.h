// Generated from shared/motion/wanted-dances.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/motion/act.h"
#include "generated/motion/motion_table.h"
#include "generated/motion/scene.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// How much a dance is needed. One gives up its room in flash only to another that is needed more.
inline constexpr int32_t kUnneeded = 0;
inline constexpr int32_t kNeededLoaded = 1;
inline constexpr int32_t kNeededInUse = 2;

inline constexpr int32_t kMaxWantedDances = (kMaxLoadedFiles + 1) * kMaxActLayers;

// The dances that the scene calls for, those in use first.
class WantedDances {
 public:
  WantedDances() = default;
  WantedDances(const MotionScene& scene, const MotionTable& table);
  int32_t needOf(int32_t dance) const;

  List<int32_t, kMaxWantedDances> dances{};

 private:
  void add(OptionalRef<const ListedMotion> listed);

  int32_t inUseCount_ = 0;
};

inline void WantedDances::add(OptionalRef<const ListedMotion> listed) {
  if (!listed.has_value() || isProcedural(listed->motion)) return;
  dances.push(listed->dance);
  for (const ListedLayer& layer : listed->layers) dances.push(layer.dance);
}

inline WantedDances::WantedDances(const MotionScene& scene, const MotionTable& table) {
  add(table.tunedFor(scene, motionInUse(scene, kThePet)));
  inUseCount_ = dances.length();
  for (const int32_t motion : scene.loaded) add(table.find(motion));
}

inline int32_t WantedDances::needOf(int32_t dance) const {
  const int32_t index = js::indexOf(dances, dance);
  if (index < 0) return kUnneeded;
  return index < inUseCount_ ? kNeededInUse : kNeededLoaded;
}

}  // namespace twinpet
