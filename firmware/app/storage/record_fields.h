// What storage needs to know of any schema's record.
#pragma once

#include "runtime/codec.h"

namespace twinpet::app {

template <typename Field>
constexpr bool isSecretField([[maybe_unused]] const Field& field) {
  if constexpr (std::is_same_v<Field, TextField>) return field.secret;
  return false;
}

template <typename Record>
bool hasSecretField(const Record& record) {
  bool hasSecret = false;
  Schema<Record>::forEachField(
      record, [&](const auto& field, const auto& /*value*/) { hasSecret = hasSecret || isSecretField(field); });
  return hasSecret;
}

template <typename T>
bool isSameValue(const T& a, const T& b) {
  return a == b;
}

template <int32_t N>
bool isSameValue(const Text<N>& a, const Text<N>& b) {
  return std::string_view(a) == std::string_view(b);
}

template <typename T>
bool isSameValue(const std::optional<T>& a, const std::optional<T>& b) {
  return a && b ? isSameValue(*a, *b) : a.has_value() == b.has_value();
}

template <typename Record>
bool isSameRecord(const Record& a, const Record& b) {
  // A schema visits one record at a time, but always in the same order.
  Array<const void*, Schema<Record>::kFieldCount> members{};
  int32_t index = 0;
  Schema<Record>::forEachField(a, [&](const auto& /*field*/, const auto& value) { members[index++] = &value; });
  bool isSame = true;
  index = 0;
  Schema<Record>::forEachField(b, [&](const auto& /*field*/, const auto& value) {
    const void* other = members[index++];
    isSame = isSame && isSameValue(value, *static_cast<decltype(&value)>(other));
  });
  return isSame;
}

// Unlike `decode`, it carries on past a value that it must refuse. Returns whether there was none.
template <typename Record>
bool readKnownFields(std::string_view text, Record& record) {
  JsonReader reader(text, kMaxJsonDepth);
  JsonValue key;
  JsonValue json;
  bool isWhole = true;
  while (reader.nextMember(key, json)) {
    if (json.kind == JsonValue::Kind::kNull) continue;
    Schema<Record>::forEachField(record, [&](const auto& field, auto& value) {
      if (field.head.key == key.text && readField(json, field, value) == Reading::kRefused) isWhole = false;
    });
  }
  return isWhole;
}

}  // namespace twinpet::app
