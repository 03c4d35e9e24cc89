// Writes any generated value as 32-bit words. desktop/device/engine/flatten.ts does the same to the TypeScript value.
#pragma once

#include "generated/members.h"
#include "runtime/writer.h"

namespace twinpet::probe {

inline void putWord(Writer& out, int32_t value) {
  for (int32_t shift = 0; shift < 32; shift += 8) out.put(static_cast<char>(value >> shift));
}

// A word is written as a hash of its spelling, since the TypeScript value has no number.
inline int32_t hashOf(std::string_view name) {
  int32_t hash = 0;
  for (const char byte : name) hash = wrapAdd(wrapMul(hash, 31), static_cast<uint8_t>(byte));
  return hash;
}

class Flattener {
 public:
  explicit Flattener(Writer& out) : out_(out) {}

  template <typename T>
  void operator()(const T& value) const {
    if constexpr (std::is_enum_v<T>) {
      putWord(out_, hashOf(nameOf(value)));
    } else if constexpr (std::is_integral_v<T>) {
      putWord(out_, value);
    } else {
      visitMembers(value, *this);
    }
  }

  template <typename T>
  void operator()(const std::optional<T>& value) const {
    if (value) (*this)(*value);
  }

  template <int32_t N>
  void operator()(const Text<N>& text) const {
    putWord(out_, hashOf(text));
  }

  template <typename T, int32_t N>
  void operator()(const List<T, N>& list) const {
    putWord(out_, list.length());
    for (const T& item : list) (*this)(item);
  }

  // In the order of their names, as a struct's members are.
  template <typename Word, typename T>
  void operator()(const EnumMap<Word, T>& record) const {
    static constexpr auto kByName = sortedByName<Word>();
    for (const Word key : kByName) (*this)(record[key]);
  }

 private:
  template <typename Word>
  static constexpr auto sortedByName() {
    auto sorted = everyWord<Word>();
    for (const Word key : everyWord<Word>()) {
      int32_t place = 0;
      for (const Word other : everyWord<Word>()) place += nameOf(other) < nameOf(key) ? 1 : 0;
      sorted[place] = key;
    }
    return sorted;
  }

  Writer& out_;
};

template <typename T>
void flatten(Writer& out, const T& value) {
  Flattener{out}(value);
}

}  // namespace twinpet::probe
