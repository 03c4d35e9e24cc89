// What the time and the weather do to colours.
#pragma once

#include "app/scenery/paint.h"
#include "app/scenery/scenery.h"

namespace twinpet::app::scenery {

inline constexpr int32_t kSunriseMinute = 6 * 60;
inline constexpr int32_t kSunsetMinute = 19 * 60;

struct Light {
  Colour zenith;
  Colour horizon;
  // What white looks like at this hour.
  Colour tint;
  // The same for a covered sky, which is darker at night.
  Colour cloudTint;
  // 0 by day, and `kWhole` at night.
  int32_t darkness;
  // The share of the horizon's colour in things nearby, and in things out at sea.
  int32_t nearHaze;
  int32_t farHaze;
  // The further share of it in water.
  int32_t mirroring;
};

Light lightOf(const Scenery& scenery);

inline Colour litNear(const Light& light, Colour colour) {
  return blend(tinted(colour, light.tint), light.horizon, light.nearHaze);
}

inline Colour litFar(const Light& light, Colour colour) {
  return blend(tinted(colour, light.tint), light.horizon, light.farHaze);
}

// Water mirrors the sky, so it blushes at dusk and greys under cloud.
inline Colour litWater(const Light& light, Colour colour) {
  return blend(litFar(light, colour), light.horizon, light.mirroring);
}

inline Ink nearInk(const Light& light, Colour colour) { return inkOf(litNear(light, colour)); }

inline Ink farInk(const Light& light, Colour colour) { return inkOf(litFar(light, colour)); }

inline bool isSunOut(Weather weather) { return weather == Weather::kClear || weather == Weather::kPartlyCloudy; }

inline bool isPouring(Weather weather) { return weather == Weather::kRain || weather == Weather::kThunder; }

}  // namespace twinpet::app::scenery
