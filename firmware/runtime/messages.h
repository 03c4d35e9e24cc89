// The C++ half of shared/runtime/messages.ts: what generated/messages.h is written in.
#pragma once

#include "generated/protocol/envelope.h"
#include "runtime/codec.h"

namespace twinpet {

enum class Delivery : uint8_t { kNumbered, kUnnumbered, kUnconnected };

// The generator makes it true for each row of the table that the device sends.
template <MessageKind Kind, Delivery How, typename... Records>
inline constexpr bool kDeviceSends = false;

// Some keys of a record.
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

// A message that cannot be read comes from a later release, and is skipped.
// This is not inlined, so that only one message's records are on the stack at a time.
template <typename... Records, typename Handle>
[[gnu::noinline]] void withRecords(std::string_view message, Handle&& handle) {
  [&](Records&&... records) {
    if (((decode(message, records) == Decoding::kOk) && ...)) handle(records...);
  }(Records{}...);
}

}  // namespace twinpet
