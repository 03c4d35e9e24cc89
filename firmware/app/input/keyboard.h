#pragma once

#include "generated/spec/keyboard.h"

namespace twinpet::app {

using Chord = List<Key, 3>;

// The real keys and the console's, as one keyboard.
class Keyboard {
 public:
  // Begins a tick: reads the real keys, and lets go of the console's when their time is up.
  void poll(int32_t elapsedMs);
  // Presses keys for the console, in this tick.
  void press(const Chord& chord, int32_t holdMs);

  [[nodiscard]] bool isDown(Key key) const { return (down_ & maskOf(key)) != 0; }
  [[nodiscard]] bool wentDown(Key key) const { return (wentDown_ & maskOf(key)) != 0; }
  // As `wentDown`, and then again and again while the key is held.
  [[nodiscard]] bool repeats(Key key) const { return ((wentDown_ | repeated_) & maskOf(key)) != 0; }
  // As `wentDown`, but on a real device only for a real key.
  [[nodiscard]] bool confirms(Key key) const;
  // The sign that a key types in this tick, if it has just gone down and has one.
  [[nodiscard]] std::optional<char> typedBy(Key key) const;
  // -1, 0 or 1, as one of two opposite keys repeats.
  [[nodiscard]] int32_t stepOf(Key less, Key more) const { return (repeats(more) ? 1 : 0) - (repeats(less) ? 1 : 0); }
  // False on a real device while the console holds any key.
  [[nodiscard]] bool isGenuine() const;
  [[nodiscard]] bool anyDown() const { return down_ != 0; }
  [[nodiscard]] bool anyWentDown() const { return wentDown_ != 0; }

 private:
  static constexpr uint64_t maskOf(Key key) { return uint64_t{1} << static_cast<int32_t>(key); }

  void readRealKeys(int32_t elapsedMs);

  uint64_t real_ = 0;
  EnumMap<Key, uint8_t> ignoredForMs_{};
  uint64_t down_ = 0;
  uint64_t wentDown_ = 0;
  uint64_t realWentDown_ = 0;
  uint64_t repeated_ = 0;
  int32_t repeatInMs_ = 0;
  // The keys that the console's last chord held for the sake of its last one.
  uint64_t modifiers_ = 0;
  EnumMap<Key, int32_t> heldForMs_{};
};

// Keys joined by `+`, each by its name or by the sign printed on it.
std::optional<Chord> findChord(std::string_view names);

}  // namespace twinpet::app
