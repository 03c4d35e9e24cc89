// Generated from shared/spec/pairing.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

// What pairing leaves on the device. The console can neither show nor set it.
struct Pairing {
  // The pairing key, as 64 hex digits. Empty while the device is not paired.
  Text<64> key{};
};

template <>
struct Schema<Pairing> {
  static constexpr int32_t kLongestBytes = 394;
  static constexpr int32_t kFieldCount = 1;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"key", Presence::kMayMiss}, /*secret=*/true, /*plain=*/false}, record.key);
  }
};

}  // namespace twinpet
