// Generated from shared/motion/stored-dances.ts by `npm run gen`. Do not edit.
// Where dances lie in the device's flash, and where another can go.
#pragma once

#include "generated/motion/wanted_dances.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kMaxStoredDances = 48;

// Whole sectors.
struct FlashRange {
  int32_t at;
  int32_t end;
};

struct StoredDance {
  int32_t dance;
  int32_t length;
  FlashRange range;
};

using StoredDances = List<StoredDance, kMaxStoredDances>;

inline bool rangesOverlap(const FlashRange& range, const FlashRange& other) {
  return range.at < other.end && other.at < range.end;
}

// The first place in `flash` that leaves alone all dances that are needed at least as much as `spared`.
inline std::optional<FlashRange> placeForDance(
    const List<StoredDance, kMaxStoredDances>& stored,
    const FlashRange& flash,
    int32_t room,
    const WantedDances& wanted,
    int32_t spared) {
  if (stored.isFull() &&
      js::every(stored, [&](const StoredDance& each) { return wanted.needOf(each.dance) >= spared; }))
    return std::nullopt;
  int32_t at = flash.at;
  while (at + room <= flash.end) {
    const FlashRange place = {at, at + room};
    OptionalRef<const StoredDance> inTheWay = js::find(
        stored,
        [&](const StoredDance& each) {
          return rangesOverlap(each.range, place) && wanted.needOf(each.dance) >= spared;
        });
    if (!inTheWay.has_value()) return place;
    at = inTheWay->range.end;
  }
  return std::nullopt;
}

}  // namespace twinpet
