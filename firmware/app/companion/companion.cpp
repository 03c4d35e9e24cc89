#include "app/companion/companion.h"

#include "generated/pet/touch.h"

namespace twinpet::app {
namespace {

// A preview ends by itself, so that it is never taken for the real weather.
constexpr int32_t kPreviewMs = 20'000;

int32_t axisOf(const Keyboard& keyboard, Key less, Key more) {
  return (keyboard.isDown(more) ? 1 : 0) - (keyboard.isDown(less) ? 1 : 0);
}

}  // namespace

void Companion::poll(const Keyboard& keyboard, Pet& pet, int32_t elapsedMs) {
  if (keyboard.anyDown()) touch(pet);
  steer(pet, axisOf(keyboard, Key::kLeft, Key::kRight), axisOf(keyboard, Key::kUp, Key::kDown));

  greetForMs_ = keyboard.anyWentDown() ? 0 : maxOf(greetForMs_ - elapsedMs, 0);
  if (keyboard.anyWentDown()) showsKeys_ = !showsKeys_ && keyboard.wentDown(Key::kH);
  if (pet.state == State::kSleep) showsKeys_ = false;
  stepPreview(keyboard, elapsedMs);
}

Overlay Companion::overlay() const {
  if (showsKeys_) return Overlay::kKeys;
  return greetForMs_ > 0 ? Overlay::kGreeting : Overlay::kNone;
}

void Companion::stepPreview(const Keyboard& keyboard, int32_t elapsedMs) {
  previewForMs_ = maxOf(previewForMs_ - elapsedMs, 0);
  if (previewForMs_ == 0) preview_ = Weather::kUnknown;
  if (!keyboard.isDown(Key::kFn) || !keyboard.wentDown(Key::kW)) return;
  preview_ = kWeathers[(static_cast<int32_t>(preview_) + 1) % kWeathers.length()];
  previewForMs_ = kPreviewMs;
}

}  // namespace twinpet::app
