// Generated from shared/spec/preferences.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

// What only the device has. The desktop's settings never change it.
struct Preferences {
  // The backlight while the pet is awake, in percent.
  int32_t brightness = 80;
  // How loud the tunes are, in percent.
  int32_t volume = 40;
  // Whether the device is silent. The key M toggles it.
  bool mute = false;
};

template <>
struct Schema<Preferences> {
  static constexpr int32_t kLongestBytes = 44;
  static constexpr int32_t kFieldCount = 3;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"brightness", Presence::kMayMiss}, 10, 100, /*decimals=*/0, Outside::kRefuse}, record.brightness);
    visit(NumberField{{"volume", Presence::kMayMiss}, 0, 100, /*decimals=*/0, Outside::kRefuse}, record.volume);
    visit(FlagField{{"mute", Presence::kMayMiss}}, record.mute);
  }
};

}  // namespace twinpet
