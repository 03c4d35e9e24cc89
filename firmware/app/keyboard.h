#pragma once

#include "generated/spec/keyboard.h"

namespace twinpet::app {

// The real keys and the console's, as one keyboard.
class Keyboard {
 public:
  // Begins a tick: reads the real keys, and lets go of the console's when their time is up.
  void poll(int32_t elapsedMs);
  // Presses a key for the console, in this tick.
  void press(Key key, int32_t holdMs);

  [[nodiscard]] bool isDown(Key key) const { return (down_ & maskOf(key)) != 0; }
  [[nodiscard]] bool wentDown(Key key) const { return (wentDown_ & maskOf(key)) != 0; }
  [[nodiscard]] bool anyDown() const { return down_ != 0; }
  [[nodiscard]] bool anyWentDown() const { return wentDown_ != 0; }

 private:
  static constexpr uint64_t maskOf(Key key) { return uint64_t{1} << static_cast<int32_t>(key); }

  uint64_t real_ = 0;
  uint64_t down_ = 0;
  uint64_t wentDown_ = 0;
  EnumMap<Key, int32_t> heldForMs_{};
};

using Chord = List<Key, 3>;

// Keys joined by `+`, each by its name or by the sign printed on it.
std::optional<Chord> findChord(std::string_view names);

}  // namespace twinpet::app
