// Generated from shared/weather/degrees.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/weather_settings.h"
#include "runtime/runtime.h"

namespace twinpet {

// Whole degrees for a screen, from tenths of a degree Celsius. Halves go away from zero.
inline int32_t degreesIn(TemperatureUnit unit, int32_t temperature) {
  const int32_t hundredths = unit == TemperatureUnit::kF ? temperature * 18 + 3200 : temperature * 10;
  return (hundredths + (hundredths < 0 ? -50 : 50)) / 100;
}

// Such as `21°C`.
inline Text<14> degreesText(TemperatureUnit unit, int32_t temperature) {
  return textOf<14>(degreesIn(unit, temperature), "°", nameOf(unit));
}

}  // namespace twinpet
