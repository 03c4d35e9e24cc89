// Generated from shared/screens/home/home.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/screens/actions.h"
#include "generated/screens/keyboard.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kGreetingMs = 4000;
// A preview ends by itself, so that it is never taken for the real weather.
inline constexpr int32_t kPreviewMs = 20'000;

// The pet's own screen: its greeting, its help and its preview of the weathers.
class Home {
 public:
  bool greets() const;
  void advance(int32_t elapsedMs);
  void pollKeys(const Keyboard& keyboard, List<Action, 5>& actions);

  bool showsKeys = false;
  // Unknown while nothing is previewed.
  Weather preview = Weather::kUnknown;

 private:
  int32_t greetForMs_ = kGreetingMs;
  int32_t previewForMs_ = 0;
};

inline bool Home::greets() const { return greetForMs_ > 0 && !showsKeys; }

inline void Home::advance(int32_t elapsedMs) {
  greetForMs_ = maxOf(greetForMs_ - elapsedMs, 0);
  previewForMs_ = maxOf(previewForMs_ - elapsedMs, 0);
  if (previewForMs_ == 0) preview = Weather::kUnknown;
}

inline void Home::pollKeys(const Keyboard& keyboard, List<Action, 5>& actions) {
  if (!keyboard.anyWentDown()) return;
  greetForMs_ = 0;
  showsKeys = !showsKeys && keyboard.wentDown(Key::kH);
  if (keyboard.wentDown(Key::kSpace) || keyboard.wentDown(Key::kEnter)) actions.push(Action::makePat());
  if (keyboard.wentDown(Key::kM)) actions.push(Action::makeToggleMute());
  if (keyboard.wentDown(Key::kD)) actions.push(Action::makeToggleDoNotDisturb());
  if (!keyboard.isDown(Key::kFn) || !keyboard.wentDown(Key::kW)) return;
  preview = kWeathers[(js::indexOf(kWeathers, preview) + 1) % kWeathers.length()];
  previewForMs_ = kPreviewMs;
}

}  // namespace twinpet
