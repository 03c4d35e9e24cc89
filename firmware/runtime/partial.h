#pragma once

#include "runtime/schema.h"

namespace twinpet {

// Some keys of a record, for `encode`.
template <typename Record>
struct Partial {
  const Record& record;
  Array<bool, Schema<Record>::kFieldCount> has;
};

template <typename Record>
struct Schema<Partial<Record>> {
  static constexpr int32_t kLongestBytes = Schema<Record>::kLongestBytes;

  template <typename Visit>
  static void forEachField(const Partial<Record>& partial, Visit&& visit) {
    int32_t index = 0;
    Schema<Record>::forEachField(partial.record, [&](const auto& field, const auto& value) {
      if (partial.has[index++]) visit(field, value);
    });
  }
};

}  // namespace twinpet
