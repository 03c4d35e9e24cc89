#pragma once

#include <cstdint>
#include <type_traits>

#include "runtime/check.h"

namespace twinpet {

// Items that belong to someone else: a constant table, or a typed array that a platform lends.
template <typename T>
class Span {
 public:
  constexpr Span() = default;
  constexpr Span(T* items, int32_t length) : items_(items), length_(length) {}

  [[nodiscard]] constexpr int32_t length() const { return length_; }
  [[nodiscard]] constexpr T* begin() const { return items_; }
  [[nodiscard]] constexpr T* end() const { return items_ + length_; }

  constexpr T& operator[](int32_t index) const {
    require(index >= 0 && index < length_);
    return items_[index];
  }

  template <typename Mutable = T, typename = std::enable_if_t<!std::is_const_v<Mutable>>>
  constexpr operator Span<const Mutable>() const {
    return {items_, length_};
  }

  void fill(int32_t value, int32_t from, int32_t to) const {
    require(from >= 0 && to >= 0 && to <= length_);
    const auto item = static_cast<T>(value);
    if (from >= to) return;
    T* next = items_ + from;
    int32_t count = to - from;
    // Eight at a time, since most of the screen's pixels are filled here.
    for (; count >= 8; count -= 8, next += 8)
      next[0] = next[1] = next[2] = next[3] = next[4] = next[5] = next[6] = next[7] = item;
    if ((count & 4) != 0) {
      next[0] = next[1] = next[2] = next[3] = item;
      next += 4;
    }
    if ((count & 2) != 0) {
      next[0] = next[1] = item;
      next += 2;
    }
    if ((count & 1) != 0) next[0] = item;
  }

 private:
  T* items_ = nullptr;
  int32_t length_ = 0;
};

template <typename T, int32_t N>
struct Array {
  T items[N];

  [[nodiscard]] constexpr int32_t length() const { return N; }
  [[nodiscard]] constexpr T* begin() { return items; }
  [[nodiscard]] constexpr T* end() { return items + N; }
  [[nodiscard]] constexpr const T* begin() const { return items; }
  [[nodiscard]] constexpr const T* end() const { return items + N; }

  constexpr operator Span<T>() { return {items, N}; }
  constexpr operator Span<const T>() const { return {items, N}; }

  constexpr T& operator[](int32_t index) { return Span<T>(items, N)[index]; }
  constexpr const T& operator[](int32_t index) const { return Span<const T>(items, N)[index]; }

  void fill(int32_t value, int32_t from, int32_t to) { Span<T>(items, N).fill(value, from, to); }
};

}  // namespace twinpet
