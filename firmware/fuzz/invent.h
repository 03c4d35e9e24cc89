// Makes the fuzzer's bytes into the keys of a record that its schema allows, so that they get past the decoder.
#pragma once

#include <string>

#include "fuzz/fuzz.h"
#include "generated/protocol/checksum.h"
#include "generated/schemas.h"
#include "runtime/codec.h"
#include "runtime/hex.h"

namespace twinpet::fuzz {

inline void invent(Input& input, const FlagField& /*field*/, bool& value) { value = input.takeBelow(2) == 1; }

// Counted from either end of the range, in up to four bytes.
inline void invent(Input& input, const NumberField& field, int32_t& value) {
  const int32_t form = input.takeBelow(10);
  const int64_t steps = input.takeNumber(form / 2) % (int64_t{field.most} - field.least + 1);
  value = static_cast<int32_t>(form % 2 == 0 ? field.least + steps : field.most - steps);
}

// As it is, or in hexadecimal.
template <int32_t N>
void invent(Input& input, const TextField& /*field*/, Text<N>& value) {
  const bool isHex = input.takeBelow(2) == 1;
  const std::string_view bytes = input.takeUntil("\n");
  value = isHex ? "" : bytes;
  if (isHex) appendHex(value, bytesOf(bytes));
}

template <typename Word>
void invent(Input& input, const ChoiceField<Word>& /*field*/, Word& value) {
  value = input.takeWord<Word>();
}

template <typename Field, typename T>
void invent(Input& input, const Field& field, std::optional<T>& value) {
  if (input.takeBelow(2) == 1) invent(input, field, value.emplace());
}

template <typename Record, int32_t = Schema<Record>::kFieldCount>
void invent(Input& input, const ObjectField& /*field*/, Record& record) {
  Schema<Record>::forEachField(record, [&](const auto& field, auto& value) { invent(input, field, value); });
}

template <typename Item, typename T, int32_t N>
void invent(Input& input, const ListField<Item>& field, List<T, N>& list) {
  for (uint32_t count = input.takeNumber(N < 256 ? 1 : 2) % (N + 1); count > 0; --count) {
    T item{};
    invent(input, field.item, item);
    list.push(item);
  }
}

// A record of any schema. One that announces `bytes` or a `checksum` tells the truth about a payload, if there is one.
inline std::string inventMembers(Input& input, std::string_view payload = {}) {
  Array<char, kMaxJsonBytes> buffer;
  Writer out(buffer);
  out.put('{');
  int32_t skip = input.takeBelow(kSchemaCount);
  forEachSchema([&](auto record) {
    if (skip-- != 0) return;
    Schema<decltype(record)>::forEachField(record, [&](const auto& field, auto& value) {
      invent(input, field, value);
      if constexpr (std::is_same_v<decltype(field), const NumberField&>) {
        if (!payload.empty() && field.head.key == "bytes") value = bytesIn(payload);
        if (!payload.empty() && field.head.key == "checksum") value = addToChecksum(kEmptyChecksum, bytesOf(payload));
      }
      writeMember(out, field, value);
    });
  });
  return std::string(out.text().substr(1));
}

}  // namespace twinpet::fuzz
