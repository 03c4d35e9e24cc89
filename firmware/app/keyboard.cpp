#include "app/keyboard.h"

#include "app/board.h"

namespace twinpet::app {
namespace {

std::optional<Key> findKey(std::string_view name) {
  for (const KeySign& printed : kKeySigns) {
    if (printed.sign == name) return printed.key;
  }
  return parseWord<Key>(name);
}

}  // namespace

void Keyboard::poll(int32_t elapsedMs) {
  const uint64_t before = real_;
  real_ = board::keysDown();
  wentDown_ = real_ & ~before;
  down_ = real_;
  for (const Key key : kKeys) {
    heldForMs_[key] = maxOf(heldForMs_[key] - elapsedMs, 0);
    if (heldForMs_[key] > 0) down_ |= maskOf(key);
  }
}

void Keyboard::press(Key key, int32_t holdMs) {
  heldForMs_[key] = holdMs;
  down_ |= maskOf(key);
  wentDown_ |= maskOf(key);
}

std::optional<Chord> findChord(std::string_view names) {
  Chord chord;
  while (!chord.isFull()) {
    const size_t plus = names.find('+');
    const std::optional<Key> key = findKey({names.data(), plus == std::string_view::npos ? names.size() : plus});
    if (!key) break;
    chord.push(*key);
    if (plus == std::string_view::npos) return chord;
    names.remove_prefix(plus + 1);
  }
  return std::nullopt;
}

}  // namespace twinpet::app
