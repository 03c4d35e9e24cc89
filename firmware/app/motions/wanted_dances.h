#pragma once

#include "app/motions/motion_table.h"

namespace twinpet::app {

enum class Need : uint8_t { kNone, kLoaded, kInUse };

// The dances that the scene calls for, those in use first.
class WantedDances {
 public:
  WantedDances(const MotionScene& scene, const MotionTable& table) {
    add(table.tunedFor(scene, motionInUse(scene, kThePet)));
    inUseCount_ = dances_.length();
    for (const int32_t motion : scene.loaded) add(table.find(motion));
  }

  [[nodiscard]] Span<const int32_t> dances() const { return {dances_.begin(), dances_.length()}; }

  [[nodiscard]] Need needOf(int32_t dance) const {
    for (int32_t index = 0; index < dances_.length(); ++index) {
      if (dances_[index] == dance) return index < inUseCount_ ? Need::kInUse : Need::kLoaded;
    }
    return Need::kNone;
  }

 private:
  void add(const ListedMotion& listed) {
    if (isProcedural(listed.motion)) return;
    dances_.push(listed.dance);
    for (const ListedLayer& layer : listed.usedLayers()) dances_.push(layer.dance);
  }

  List<int32_t, (kMaxLoadedFiles + 1) * (kMaxLayers + 1)> dances_;
  int32_t inUseCount_ = 0;
};

}  // namespace twinpet::app
