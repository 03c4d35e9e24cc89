#pragma once

#include "generated/pet/pet.h"
#include "generated/screens/keyboard.h"
#include "generated/spec/weather.h"

namespace twinpet::app {

enum class Overlay : uint8_t { kNone, kGreeting, kKeys };

// Companion mode's arrows, help and weather preview.
class Companion {
 public:
  void poll(const Keyboard& keyboard, Pet& pet, int32_t elapsedMs);

  [[nodiscard]] Overlay overlay() const;
  // Unknown while nothing is previewed.
  [[nodiscard]] Weather preview() const { return preview_; }

 private:
  static constexpr int32_t kGreetingMs = 4000;

  void stepPreview(const Keyboard& keyboard, int32_t elapsedMs);

  int32_t greetForMs_ = kGreetingMs;
  bool showsKeys_ = false;
  Weather preview_ = Weather::kUnknown;
  int32_t previewForMs_ = 0;
};

}  // namespace twinpet::app
