// The encoder and the decoder of every generated schema.
#pragma once

#include "runtime/field_codec.h"
#include "runtime/json_reader.h"

namespace twinpet {

// `kForeign` is well-formed JSON with a `type`: another kind of packet, and no fault.
enum class Decoding : uint8_t { kOk, kForeign, kMalformed };

// Holds the longest encoding of a record.
template <typename Record>
using EncodingBuffer = Array<char, Schema<Record>::kLongestBytes>;

// No value ends in a brace that opens, so after one this is the first key.
inline void writeKey(Writer& out, std::string_view key) {
  if (out.text().back() != '{') out.put(',');
  out.put('"').put(key).put("\":");
}

template <typename Field, typename T>
void writeMember(Writer& out, const Field& field, const T& value) {
  writeKey(out, field.head.key);
  writeField(out, field, value);
}

template <typename Field, typename T>
void writeMember(Writer& out, const Field& field, const std::optional<T>& value) {
  if (value) writeMember(out, field, *value);
}

template <typename Record>
void writeMembers(Writer& out, const Record& record) {
  Schema<Record>::forEachField(record, [&](const auto& field, const auto& value) { writeMember(out, field, value); });
}

template <typename Record>
void writeField(Writer& out, const ObjectField& /*field*/, const Record& record) {
  writeMembers(out.put('{'), record);
  out.put('}');
}

template <typename Item, typename T, int32_t N>
void writeField(Writer& out, const ListField<Item>& field, const List<T, N>& list) {
  out.put('[');
  for (int32_t index = 0; index < list.length(); ++index) {
    if (index > 0) out.put(',');
    writeField(out, field.item, list[index]);
  }
  out.put(']');
}

// A number outside its range is clamped, so the result always fits and always decodes.
template <typename Record>
std::string_view encode(const Record& record, EncodingBuffer<Record>& buffer) {
  Writer out(buffer);
  writeMembers(out.put('{'), record);
  return out.put('}').text();
}

// Unlike `readField`, it may leave a list or an object half read, which saves a copy on the stack. `value` must be new.
template <typename Field, typename T>
Reading readInPlace(const JsonValue& json, const Field& field, T& value) {
  return readField(json, field, value);
}

// Of a repeated key the last counts, and `null` counts as left out. Only the outermost object can be foreign.
template <bool IsOutermost, typename Record>
Decoding readMembers(std::string_view input, Record& record) {
  Array<JsonValue, Schema<Record>::kFieldCount> values{};
  bool hasType = false;

  JsonReader reader(input, kMaxJsonDepth);
  JsonValue key;
  JsonValue value;
  NameBuffer buffer{};
  while (reader.nextMember(key, value)) {
    const std::string_view name = unescape(key, buffer).value_or("");
    hasType = hasType || name == "type";
    int32_t index = 0;
    Schema<Record>::forEachField(record, [&](const auto& field, const auto& /*member*/) {
      if (field.head.key == name) values[index] = value;
      ++index;
    });
  }
  if (!reader.wasWellFormed()) return Decoding::kMalformed;
  if (IsOutermost && hasType) return Decoding::kForeign;

  bool isValid = true;
  int32_t index = 0;
  Schema<Record>::forEachField(record, [&](const auto& field, auto& member) {
    const JsonValue& json = values[index++];
    const bool isMissing = json.kind == JsonValue::Kind::kNull;
    if (isMissing ? field.head.presence == Presence::kRequired
                  : readInPlace(json, field, member) == Reading::kRefused) {
      isValid = false;
    }
  });
  return isValid ? Decoding::kOk : Decoding::kMalformed;
}

// No schema holds itself, so each level of nesting is a function of its own, and nothing recurses.
template <typename Record>
Reading readInPlace(const JsonValue& json, const ObjectField& /*field*/, Record& record) {
  const bool isTaken = json.kind == JsonValue::Kind::kObject && readMembers<false>(json.text, record) == Decoding::kOk;
  return isTaken ? Reading::kTaken : Reading::kRefused;
}

template <typename Record>
Reading readInPlace(const JsonValue& json, const ObjectField& field, std::optional<Record>& record) {
  return readInPlace(json, field, record.emplace());
}

template <typename Item, typename T, int32_t N>
Reading readInPlace(const JsonValue& json, const ListField<Item>& field, List<T, N>& list) {
  if (json.kind != JsonValue::Kind::kArray) return Reading::kRefused;
  JsonReader reader(json.text, kMaxJsonDepth);
  for (JsonValue each; reader.nextItem(each);) {
    T item{};
    if (list.isFull() || readInPlace(each, field.item, item) != Reading::kTaken) return Reading::kRefused;
    list.push(item);
  }
  return Reading::kTaken;
}

template <typename Item, typename T, int32_t N>
Reading readInPlace(const JsonValue& json, const ListField<Item>& field, std::optional<List<T, N>>& list) {
  return readInPlace(json, field, list.emplace());
}

// `readField` for a list or an object.
template <typename Field, typename T, typename = std::enable_if_t<kHoldsFields<Field>>>
Reading readField(const JsonValue& json, const Field& field, T& value) {
  T held{};
  const Reading reading = readInPlace(json, field, held);
  if (reading == Reading::kTaken) value = held;
  return reading;
}

// `record` must be new, and is of no use unless the result is `kOk`.
template <typename Record>
Decoding decodeInPlace(std::string_view input, Record& record) {
  if (bytesIn(input) > maxOf(kMaxJsonBytes, Schema<Record>::kLongestBytes)) return Decoding::kMalformed;
  return readMembers<true>(input, record);
}

// `record` changes only if the result is `kOk`.
template <typename Record>
Decoding decode(std::string_view input, Record& record) {
  Record decoded{};
  const Decoding result = decodeInPlace(input, decoded);
  if (result == Decoding::kOk) record = decoded;
  return result;
}

// Reads one object as each of several schemas, and calls `handle` only if all of them take it.
// This is not inlined, so that only one call's records are on the stack at a time.
template <typename... Records, typename Handle>
[[gnu::noinline]] void withRecords(std::string_view input, Handle&& handle) {
  [&](Records&&... records) {
    if (((decodeInPlace(input, records) == Decoding::kOk) && ...)) handle(records...);
  }(Records{}...);
}

}  // namespace twinpet
