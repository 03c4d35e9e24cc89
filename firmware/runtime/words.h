// What a union of words needs beyond its `enum class`.
#pragma once

#include <optional>
#include <string_view>

#include "runtime/array.h"

namespace twinpet {

// The generator gives each enum a specialisation with `kNames`.
template <typename Word>
struct Words;

template <typename Word>
inline constexpr int32_t kWordCount = std::extent_v<decltype(Words<Word>::kNames)>;

template <typename Word>
constexpr Array<Word, kWordCount<Word>> everyWord() {
  Array<Word, kWordCount<Word>> words{};
  for (int32_t index = 0; index < words.length(); ++index) words[index] = static_cast<Word>(index);
  return words;
}

template <typename Word>
constexpr std::string_view nameOf(Word value) {
  return Words<Word>::kNames[static_cast<int32_t>(value)];
}

template <typename Word>
std::optional<Word> parseWord(std::string_view name) {
  for (int32_t index = 0; index < kWordCount<Word>; ++index) {
    if (Words<Word>::kNames[index] == name) return static_cast<Word>(index);
  }
  return std::nullopt;
}

// For a string that TypeScript has proved to be one of the words.
template <typename Word>
Word wordOf(std::string_view name) {
  const std::optional<Word> word = parseWord<Word>(name);
  if (!word) unreachable();
  return *word;
}

// A `Record<Word, T>`.
template <typename Word, typename T>
struct EnumMap {
  T items[kWordCount<Word>];

  constexpr T& operator[](Word key) { return items[static_cast<int32_t>(key)]; }
  constexpr const T& operator[](Word key) const { return items[static_cast<int32_t>(key)]; }
};

template <typename Word, typename T>
constexpr EnumMap<Word, T> recordOf(const T& value) {
  EnumMap<Word, T> record{};
  for (T& item : record.items) item = value;
  return record;
}

}  // namespace twinpet
