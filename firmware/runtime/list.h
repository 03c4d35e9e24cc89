// The C++ half of shared/runtime/list.ts.
#pragma once

#include "runtime/array.h"

namespace twinpet {

template <typename T, int32_t N>
class List {
 public:
  [[nodiscard]] constexpr int32_t length() const { return length_; }
  [[nodiscard]] constexpr bool isFull() const { return length_ == N; }

  [[nodiscard]] T* begin() { return slots_; }
  [[nodiscard]] T* end() { return slots_ + length_; }
  [[nodiscard]] const T* begin() const { return slots_; }
  [[nodiscard]] const T* end() const { return slots_ + length_; }

  T& operator[](int32_t index) { return Span<T>(slots_, length_)[index]; }
  const T& operator[](int32_t index) const { return Span<const T>(slots_, length_)[index]; }

  void push(const T& item) {
    require(!isFull());
    slots_[length_++] = item;
  }

  void removeAt(int32_t index) {
    require(index >= 0 && index < length_);
    for (int32_t next = index + 1; next < length_; ++next) slots_[next - 1] = slots_[next];
    --length_;
  }

  void clear() { length_ = 0; }

 private:
  T slots_[N]{};
  int32_t length_ = 0;
};

}  // namespace twinpet
