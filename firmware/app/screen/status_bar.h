#pragma once

#include <optional>

#include "generated/canvas/canvas.h"
#include "generated/spec/characters.h"
#include "generated/spec/screen.h"
#include "generated/spec/weather_settings.h"
#include "generated/ui/panel.h"

namespace twinpet::app {

inline constexpr int32_t kBarHeight = 15;
// The place of a card.
inline constexpr Box kBelowBar = {2, kBarHeight + 2, kScreenWidth - 4, kScreenHeight - kBarHeight - 4};

enum class Reach : uint8_t { kOffline, kJoining, kOnline };

struct StatusBar {
  std::optional<int32_t> minuteOfDay;
  // Tenths of a degree Celsius.
  std::optional<int32_t> temperature;
  Text<kMaxNameBytes> title;
  int32_t waitingSessions;
  int32_t runningSessions;
  Reach reach;
  // Missing while the device is not paired.
  std::optional<bool> isLinked;
  bool isMuted;
  bool isUndisturbed;
  std::optional<int32_t> batteryPercent;
  TemperatureUnit unit;
};

// Darkens the top of the picture, and writes on it.
void drawStatusBar(Canvas& canvas, const StatusBar& bar);

}  // namespace twinpet::app
