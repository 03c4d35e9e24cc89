// What storage needs to know of any schema's record.
#pragma once

#include "runtime/codec.h"

namespace twinpet::app {

template <typename Record>
bool hasSecretField(const Record& record);
template <typename Record>
bool isSameRecord(const Record& a, const Record& b);

template <typename Field, typename T>
bool holdsSecret([[maybe_unused]] const Field& field, [[maybe_unused]] const T& value) {
  if constexpr (std::is_same_v<Field, TextField>) return field.secret;
  if constexpr (std::is_same_v<Field, ObjectField>) return hasSecretField(value);
  return false;
}

template <typename Item, typename T, int32_t N>
bool holdsSecret(const ListField<Item>& field, const List<T, N>& /*list*/) {
  return holdsSecret(field.item, T{});
}

template <typename Field, typename T>
bool holdsSecret(const Field& field, const std::optional<T>& /*value*/) {
  return holdsSecret(field, T{});
}

template <typename Record>
bool hasSecretField(const Record& record) {
  bool hasSecret = false;
  Schema<Record>::forEachField(
      record, [&](const auto& field, const auto& value) { hasSecret = hasSecret || holdsSecret(field, value); });
  return hasSecret;
}

template <typename T>
bool isSameValue(const T& a, const T& b) {
  if constexpr (std::is_class_v<T>) {
    return isSameRecord(a, b);
  } else {
    return a == b;
  }
}

template <int32_t N>
bool isSameValue(const Text<N>& a, const Text<N>& b) {
  return std::string_view(a) == std::string_view(b);
}

template <typename T, int32_t N>
bool isSameValue(const List<T, N>& a, const List<T, N>& b) {
  bool isSame = a.length() == b.length();
  for (int32_t index = 0; isSame && index < a.length(); ++index) isSame = isSameValue(a[index], b[index]);
  return isSame;
}

template <typename T>
bool isSameValue(const std::optional<T>& a, const std::optional<T>& b) {
  return a && b ? isSameValue(*a, *b) : a.has_value() == b.has_value();
}

// Visits each field with its values in two records. `First` is `Record`, which may be constant.
template <typename First, typename Record, typename Visit>
void forEachFieldOfBoth(First& first, const Record& second, Visit&& visit) {
  // A schema visits one record at a time, but always in the same order.
  Array<const void*, Schema<Record>::kFieldCount> members{};
  int32_t index = 0;
  Schema<Record>::forEachField(second, [&](const auto& /*field*/, const auto& value) { members[index++] = &value; });
  index = 0;
  Schema<Record>::forEachField(first, [&](const auto& field, auto& value) {
    visit(field, value, *static_cast<const std::remove_reference_t<decltype(value)>*>(members[index++]));
  });
}

template <typename Record>
bool isSameRecord(const Record& a, const Record& b) {
  bool isSame = true;
  forEachFieldOfBoth(a, b, [&](const auto& /*field*/, const auto& value, const auto& other) {
    isSame = isSame && isSameValue(value, other);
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
