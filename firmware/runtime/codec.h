// The encoder and the decoder of every generated schema.
#pragma once

#include "generated/spec/limits.h"
#include "runtime/field_codec.h"
#include "runtime/json_reader.h"

namespace twinpet {

// `kForeign` is well-formed JSON with a `type`: another kind of packet, and no fault.
enum class Decoding : uint8_t { kOk, kForeign, kMalformed };

// Holds the longest encoding of a record.
template <typename Record>
using EncodingBuffer = Array<char, Schema<Record>::kLongestBytes>;

template <typename Field, typename T>
void writeMember(Writer& out, const Field& field, const T& value) {
  if (out.text().size() > 1) out.put(',');
  out.put('"').put(field.head.key).put("\":");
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

// A number outside its range is clamped, so the result always fits and always decodes.
template <typename Record>
std::string_view encode(const Record& record, EncodingBuffer<Record>& buffer) {
  Writer out(buffer);
  writeMembers(out.put('{'), record);
  return out.put('}').text();
}

// `record` changes only if the result is `kOk`. Of a repeated key the last counts, and `null` counts as left out.
template <typename Record>
Decoding decode(std::string_view input, Record& record) {
  if (bytesIn(input) > kMaxJsonBytes) return Decoding::kMalformed;
  Record decoded{};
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
    Schema<Record>::forEachField(decoded, [&](const auto& field, const auto& /*member*/) {
      if (field.head.key == name) values[index] = value;
      ++index;
    });
  }
  if (!reader.wasWellFormed()) return Decoding::kMalformed;
  if (hasType) return Decoding::kForeign;

  bool isValid = true;
  int32_t index = 0;
  Schema<Record>::forEachField(decoded, [&](const auto& field, auto& member) {
    const JsonValue& json = values[index++];
    const bool isMissing = json.kind == JsonValue::Kind::kNull;
    if (isMissing ? field.head.presence == Presence::kRequired : readField(json, field, member) == Reading::kRefused) {
      isValid = false;
    }
  });
  if (!isValid) return Decoding::kMalformed;
  record = decoded;
  return Decoding::kOk;
}

}  // namespace twinpet
