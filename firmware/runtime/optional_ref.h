// An object that may be missing and belongs to someone else, as `find` gives it.
#pragma once

#include <optional>
#include <type_traits>

#include "runtime/check.h"

namespace twinpet {

// It has the spelling of `std::optional`, which stands for the same TypeScript where the object is its own.
template <typename T>
class OptionalRef {
  using Bare = std::remove_const_t<T>;
  using Owner = std::conditional_t<std::is_const_v<T>, const std::optional<Bare>, std::optional<Bare>>;

 public:
  constexpr OptionalRef(std::nullopt_t /*nothing*/ = std::nullopt) {}
  constexpr OptionalRef(T& object) : object_(&object) {}
  constexpr OptionalRef(Owner& owner) : object_(owner ? &*owner : nullptr) {}
  template <typename Other, typename = std::enable_if_t<std::is_same_v<const Other, T>>>
  constexpr OptionalRef(OptionalRef<Other> other) : object_(other.has_value() ? &*other : nullptr) {}

  // NOLINTBEGIN(readability-identifier-naming)
  [[nodiscard]] constexpr bool has_value() const { return object_ != nullptr; }
  [[nodiscard]] constexpr const T& value_or(const T& other) const { return has_value() ? *object_ : other; }
  // NOLINTEND(readability-identifier-naming)

  constexpr T& operator*() const { return *operator->(); }
  constexpr T* operator->() const {
    require(has_value());
    return object_;
  }

  constexpr operator std::optional<Bare>() const { return has_value() ? std::optional<Bare>(*object_) : std::nullopt; }

 private:
  T* object_ = nullptr;
};

template <typename T>
constexpr OptionalRef<T> refTo(T& object) {
  return object;
}

template <typename T>
constexpr OptionalRef<T> refTo(std::optional<T>& owner) {
  return owner;
}

template <typename T>
constexpr OptionalRef<const T> refTo(const std::optional<T>& owner) {
  return owner;
}

template <typename T>
constexpr OptionalRef<T> refTo(OptionalRef<T> reference) {
  return reference;
}

// A function gives out its references as `const`. The generator has proved that this one is to an object that is not.
template <typename T>
constexpr T& unconst(const T& object) {
  return const_cast<T&>(object);
}

template <typename T>
constexpr OptionalRef<T> unconst(OptionalRef<const T> reference) {
  return reference.has_value() ? OptionalRef<T>(unconst(*reference)) : std::nullopt;
}

}  // namespace twinpet
