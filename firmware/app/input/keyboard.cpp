#include "app/input/keyboard.h"

#include "app/board.h"

namespace twinpet::app {
namespace {

constexpr int32_t kFirstRepeatMs = 450;
constexpr int32_t kNextRepeatMs = 90;

std::optional<Key> findKey(std::string_view name) {
  for (const KeySign& printed : kKeySigns) {
    if (printed.sign == name) return printed.key;
  }
  return parseWord<Key>(name);
}

}  // namespace

void Keyboard::poll(int32_t elapsedMs) {
  const uint64_t before = real_;
  readRealKeys(elapsedMs);
  wentDown_ = real_ & ~before;
  realWentDown_ = wentDown_;
  down_ = real_;
  for (const Key key : kKeys) {
    heldForMs_[key] = maxOf(heldForMs_[key] - elapsedMs, 0);
    if (heldForMs_[key] > 0) down_ |= maskOf(key);
  }
  repeatInMs_ = wentDown_ != 0 ? kFirstRepeatMs : maxOf(repeatInMs_ - elapsedMs, 0);
  repeated_ = repeatInMs_ == 0 ? down_ : 0;
  if (repeatInMs_ == 0) repeatInMs_ = kNextRepeatMs;
}

// The first edge counts at once, so this delays no press and misses no short one.
void Keyboard::readRealKeys(int32_t elapsedMs) {
  const uint64_t changed = board::keysDown() ^ real_;
  for (const Key key : kKeys) {
    ignoredForMs_[key] = static_cast<uint8_t>(maxOf(ignoredForMs_[key] - elapsedMs, 0));
    if (ignoredForMs_[key] > 0 || (changed & maskOf(key)) == 0) continue;
    real_ ^= maskOf(key);
    ignoredForMs_[key] = kKeyDebounceMs;
  }
}

void Keyboard::press(const Chord& chord, int32_t holdMs) {
  // The Shift of `shift+a` must not reach a `b` that follows quickly.
  for (const Key key : kKeys) {
    if ((modifiers_ & maskOf(key)) != 0) heldForMs_[key] = 0;
  }
  down_ = real_ | (down_ & ~modifiers_);
  modifiers_ = 0;
  for (const Key key : chord) {
    heldForMs_[key] = holdMs;
    down_ |= maskOf(key);
    wentDown_ |= maskOf(key);
    if (key != chord[chord.length() - 1]) modifiers_ |= maskOf(key);
  }
  repeated_ = 0;
  repeatInMs_ = kFirstRepeatMs;
}

std::optional<char> Keyboard::typedBy(Key key) const {
  const auto index = static_cast<int32_t>(key);
  const char sign =
      (isDown(Key::kShift) ? kShiftedRows : kPlainRows)[index / kKeyboardColumns][index % kKeyboardColumns];
  if (!wentDown(key) || (sign == ' ' && key != Key::kSpace)) return std::nullopt;
  return sign;
}

bool Keyboard::isGenuine() const {
  return board::trustsConsoleKeys() || (down_ == real_ && wentDown_ == realWentDown_);
}

bool Keyboard::confirms(Key key) const {
  return ((board::trustsConsoleKeys() ? wentDown_ : realWentDown_) & maskOf(key)) != 0;
}

std::optional<Chord> findChord(std::string_view names) {
  Chord chord;
  while (!chord.isFull()) {
    const bool isLast = names.find('+') == std::string_view::npos;
    const std::optional<Key> key = findKey(takeUntil(names, '+'));
    if (!key) break;
    chord.push(*key);
    if (isLast) return chord;
  }
  return std::nullopt;
}

}  // namespace twinpet::app
