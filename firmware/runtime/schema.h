// The C++ half of shared/runtime/schema.ts: how a generated schema describes its fields.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// The generator gives each schema a specialisation with `kLongestBytes`, `kFieldCount` and `forEachField`.
template <typename Record>
struct Schema;

enum class Presence : uint8_t { kRequired, kMayMiss };

// What becomes of a number outside its range, or of an unknown choice.
enum class Outside : uint8_t { kRefuse, kClamp, kIgnore };

struct FieldHead {
  std::string_view key;
  Presence presence;
};

struct FlagField {
  FieldHead head;
};

struct NumberField {
  FieldHead head;
  int32_t least;
  int32_t most;
  int32_t decimals;
  Outside outside;
};

template <typename Word>
struct ChoiceField {
  FieldHead head;
  // Empty if choices go by name.
  Span<const int32_t> codes;
  std::optional<Word> otherwise;
  Outside outside;
};

struct TextField {
  FieldHead head;
  bool secret;
  bool plain;
};

// `Item` is a field with no key.
template <typename Item>
struct ListField {
  FieldHead head;
  Item item;
};

// The member's own schema describes its fields.
struct ObjectField {
  FieldHead head;
};

template <typename Field>
inline constexpr bool kHoldsFields = std::is_same_v<Field, ObjectField>;
template <typename Item>
inline constexpr bool kHoldsFields<ListField<Item>> = true;

}  // namespace twinpet
