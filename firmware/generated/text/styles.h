// Generated from shared/text/styles.ts by `npm run gen`. Do not edit.
// A card's styles travel inside its text, as control bytes that take no width. A request's own controls are spelled out.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// What a paragraph is. Its byte begins a line, and holds until a line begins with another.
enum class Style : uint8_t {
    kCommand, kAside, kField, kFile, kNote, kRule, kDivider, kRemoved, kAdded, kContext, kHeader, kProse, kHeading,
    kItem, kOption, kOptionDetail
};

template <>
struct Words<Style> {
  static constexpr std::string_view kNames[] = {
      "command", "aside", "field", "file", "note", "rule", "divider", "removed", "added", "context", "header",
      "prose", "heading", "item", "option", "optionDetail"
  };
};

inline constexpr auto kStyles = everyWord<Style>();

// What a stretch of a paragraph is. Its byte holds until the next one, or the next paragraph.
enum class Tint : uint8_t {kNone, kChangedWord, kChangedLetter, kFaint, kQuiet, kStrong, kCode};

template <>
struct Words<Tint> {
  static constexpr std::string_view kNames[] = {
      "none", "changedWord", "changedLetter", "faint", "quiet", "strong", "code"
  };
};

inline constexpr auto kTints = everyWord<Tint>();

// These count up in the order of the lists, which flashed devices rely on.
inline constexpr int32_t kFirstStyleByte = 0x10;
inline constexpr int32_t kFirstTintByte = 0x01;

inline bool isStyleByte(int32_t byte) {
  return byte >= kFirstStyleByte && byte < kFirstStyleByte + kStyles.length();
}

inline bool isTintByte(int32_t byte) { return byte >= kFirstTintByte && byte < kFirstTintByte + kTints.length(); }

// The tint that is in force at a place.
inline Tint tintAt(Span<const uint8_t> text, int32_t place) {
  for (int32_t at = place - 1; at >= 0 && !isStyleByte(text[at]); --at) {
    if (isTintByte(text[at])) return kTints[text[at] - kFirstTintByte];
  }
  return Tint::kNone;
}

}  // namespace twinpet
