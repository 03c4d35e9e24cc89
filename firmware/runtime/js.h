// The methods of JavaScript's arrays and strings, and those of `Text` that only read. Each takes its owner first.
#pragma once

#include "runtime/integer.h"
#include "runtime/optional_ref.h"
#include "runtime/text.h"

namespace twinpet::js {

template <typename Items, typename Test>
int32_t findIndex(const Items& items, const Test& test) {
  for (int32_t index = 0; index < items.length(); ++index) {
    if constexpr (std::is_invocable_v<Test, decltype(items[index]), int32_t>) {
      if (test(items[index], index)) return index;
    } else {
      if (test(items[index])) return index;
    }
  }
  return -1;
}

template <typename Items, typename Test>
bool some(const Items& items, const Test& test) {
  return findIndex(items, test) >= 0;
}

template <typename Items, typename Test>
bool every(const Items& items, const Test& test) {
  return !some(items, [&](const auto&... each) -> decltype(test(each...)) { return !test(each...); });
}

// It refers to an object, and copies anything else.
template <typename Items, typename Test>
auto find(Items&& items, const Test& test) {
  using Item = std::remove_reference_t<decltype(items[0])>;
  using Bare = std::remove_const_t<Item>;
  using Value = std::conditional_t<std::is_integral_v<Bare> && !std::is_same_v<Bare, bool>, int32_t, Bare>;
  constexpr bool kIsPlain = std::is_scalar_v<Bare> || std::is_same_v<Bare, std::string_view>;
  using Found = std::conditional_t<kIsPlain, std::optional<Value>, OptionalRef<Item>>;
  const int32_t index = findIndex(items, test);
  return index < 0 ? Found() : Found(items[index]);
}

template <typename Items, typename Item>
int32_t indexOf(const Items& items, const Item& sought) {
  return findIndex(items, [&](const auto& item) { return item == sought; });
}

template <typename Items, typename Item>
bool includes(const Items& items, const Item& sought) {
  return indexOf(items, sought) >= 0;
}

// A negative position counts from the end, and none lies outside.
constexpr int32_t positionIn(int32_t length, int32_t position) {
  return position < 0 ? maxOf(position + length, 0) : minOf(position, length);
}

template <typename Items>
auto subarray(const Items& items, int32_t from, int32_t to = INT32_MAX) {
  const int32_t start = positionIn(items.length(), from);
  return Span<const std::decay_t<decltype(items[0])>>(items.begin() + start,
                                                      maxOf(positionIn(items.length(), to) - start, 0));
}

// This is `substr`, without its exception.
constexpr std::string_view between(std::string_view text, int32_t from, int32_t to) {
  return {text.data() + from, static_cast<size_t>(maxOf(to - from, 0))};
}

constexpr int32_t startOfCharacter(std::string_view text, int32_t at) {
  while (at > 0 && at < bytesIn(text) && continuesCharacter(text[at])) --at;
  return at;
}

constexpr std::string_view slice(std::string_view text, int32_t from, int32_t to = INT32_MAX) {
  const int32_t length = bytesIn(text);
  return between(text, startOfCharacter(text, positionIn(length, from)),
                 startOfCharacter(text, positionIn(length, to)));
}

constexpr std::string_view charAt(std::string_view text, int32_t index) {
  if (index < 0 || index >= bytesIn(text)) return {};
  int32_t end = index + 1;
  while (end < bytesIn(text) && continuesCharacter(text[end])) ++end;
  return between(text, startOfCharacter(text, index), end);
}

constexpr int32_t codeOf(std::string_view text) {
  const std::string_view character = charAt(text, 0);
  if (character.empty()) return 0;
  const int32_t tail = minOf(bytesIn(character), 4) - 1;
  int32_t code = static_cast<uint8_t>(character[0]) & (tail == 0 ? 0xff : 0x3f >> tail);
  for (int32_t index = 1; index <= tail; ++index) code = code << 6 | (character[index] & 0x3f);
  return code;
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && text.front() == ' ') text.remove_prefix(1);
  while (!text.empty() && text.back() == ' ') text.remove_suffix(1);
  return text;
}

constexpr int32_t offsetOf(std::string_view text, std::string_view part, int32_t from = 0) {
  const size_t at = text.find(part, minOf(maxOf(from, 0), bytesIn(text)));
  return at == std::string_view::npos ? -1 : static_cast<int32_t>(at);
}

constexpr bool contains(std::string_view text, std::string_view part) { return offsetOf(text, part) >= 0; }

constexpr bool startsWith(std::string_view text, std::string_view start) {
  return between(text, 0, minOf(bytesIn(start), bytesIn(text))) == start;
}

constexpr bool endsWith(std::string_view text, std::string_view end) {
  return between(text, maxOf(bytesIn(text) - bytesIn(end), 0), bytesIn(text)) == end;
}

// What `for (const character of text)` runs over. It is its own iterator.
struct Characters {
  std::string_view rest;

  [[nodiscard]] constexpr Characters begin() const { return *this; }
  [[nodiscard]] static constexpr Characters end() { return {}; }
  constexpr bool operator!=(const Characters& other) const { return rest.size() != other.rest.size(); }
  constexpr std::string_view operator*() const { return charAt(rest, 0); }
  constexpr void operator++() { rest.remove_prefix(charAt(rest, 0).size()); }
};

constexpr Characters charactersOf(std::string_view text) { return {text}; }

}  // namespace twinpet::js
