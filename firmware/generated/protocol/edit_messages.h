// Generated from shared/protocol/edit-messages.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

// What `settings` and `weatherSettings` carry besides their keys. `decision` and `scene` have the same among their own.
struct EditStamp {
  // From the device: the number of this edit.
  std::optional<int32_t> serial{};
  // From the desktop: the number of the last edit of this kind that it has stored.
  std::optional<int32_t> heard{};
};

template <>
struct Schema<EditStamp> {
  static constexpr int32_t kLongestBytes = 35;
  static constexpr int32_t kFieldCount = 2;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(NumberField{{"n", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.serial);
    visit(NumberField{{"heard", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.heard);
  }
};

// What the owner has changed of one record on the device, and no desktop has stored yet. Only the device keeps it.
struct EditedKeys {
  // A bit for each key, in the schema's order. The city shares its bit with its coordinates.
  int32_t keys = 0;
  // Drawn at random with each change, so that none is taken for one from before a reset.
  std::optional<int32_t> serial{};
};

template <>
struct Schema<EditedKeys> {
  static constexpr int32_t kLongestBytes = 34;
  static constexpr int32_t kFieldCount = 2;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(NumberField{{"keys", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.keys);
    visit(NumberField{{"n", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.serial);
  }
};

}  // namespace twinpet
