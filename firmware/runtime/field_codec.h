// Reads and writes a field that holds one value. desktop/base/wire/field.ts is its counterpart.
#pragma once

#include "runtime/json_value.h"
#include "runtime/schema.h"
#include "runtime/writer.h"

namespace twinpet {

enum class Reading : uint8_t { kTaken, kIgnored, kRefused };

// Room for any key or choice once its escapes are undone.
using NameBuffer = Array<char, 48>;

inline void writeField(Writer& out, const FlagField& /*field*/, bool value) { out.put(value ? "true" : "false"); }

inline void writeField(Writer& out, const NumberField& field, int32_t value) {
  out.putNumber(minOf(maxOf(value, field.least), field.most), field.decimals);
}

inline void writeField(Writer& out, const TextField& /*field*/, std::string_view value) { out.putQuoted(value); }

template <typename Word>
void writeField(Writer& out, const ChoiceField<Word>& field, Word value) {
  if (field.codes.length() == 0) {
    out.putQuoted(nameOf(value));
  } else {
    out.putNumber(field.codes[static_cast<int32_t>(value)]);
  }
}

inline Reading readField(const JsonValue& json, const FlagField& /*field*/, bool& value) {
  if (json.kind != JsonValue::Kind::kTrue && json.kind != JsonValue::Kind::kFalse) return Reading::kRefused;
  value = json.kind == JsonValue::Kind::kTrue;
  return Reading::kTaken;
}

inline Reading readField(const JsonValue& json, const NumberField& field, int32_t& value) {
  if (json.kind != JsonValue::Kind::kNumber) return Reading::kRefused;
  const ScaledNumber number = scaleNumber(json, field.decimals);
  if (field.decimals == 0 && !number.isExact) return Reading::kRefused;
  if (number.value >= field.least && number.value <= field.most) {
    value = static_cast<int32_t>(number.value);
  } else if (field.outside == Outside::kClamp) {
    value = number.value < field.least ? field.least : field.most;
  } else {
    return field.outside == Outside::kIgnore ? Reading::kIgnored : Reading::kRefused;
  }
  return Reading::kTaken;
}

template <int32_t N>
Reading readField(const JsonValue& json, const TextField& field, Text<N>& value) {
  Array<char, N> buffer{};
  const auto text = json.isText() ? unescape(json, buffer) : std::nullopt;
  if (!text || (field.plain ? escapedBytesIn(*text) : bytesIn(*text)) > N) return Reading::kRefused;
  // An assignment would put a second text on the stack.
  value.clear();
  value.append(*text);
  return Reading::kTaken;
}

template <typename Word>
std::optional<Word> findChoice(const JsonValue& json, const ChoiceField<Word>& field) {
  if (json.isText()) {
    NameBuffer buffer{};
    return parseWord<Word>(unescape(json, buffer).value_or(""));
  }
  const ScaledNumber code = scaleNumber(json, 0);
  for (int32_t index = 0; index < field.codes.length(); ++index) {
    if (code.isExact && field.codes[index] == code.value) return static_cast<Word>(index);
  }
  return std::nullopt;
}

template <typename Word>
Reading readField(const JsonValue& json, const ChoiceField<Word>& field, Word& value) {
  if (field.codes.length() == 0 ? !json.isText() : json.kind != JsonValue::Kind::kNumber) return Reading::kRefused;
  std::optional<Word> choice = findChoice(json, field);
  if (!choice) choice = field.otherwise;
  if (!choice) return field.outside == Outside::kIgnore ? Reading::kIgnored : Reading::kRefused;
  value = *choice;
  return Reading::kTaken;
}

template <typename Field, typename T>
Reading readField(const JsonValue& json, const Field& field, std::optional<T>& value) {
  T held{};
  const Reading reading = readField(json, field, held);
  if (reading == Reading::kTaken) value = held;
  return reading;
}

}  // namespace twinpet
