// Generated from shared/scenery/sky.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/scenery/colours.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

// The first row below the sky.
inline constexpr int32_t kHorizonRow = 73;

inline constexpr int32_t kSunriseMinute = 6 * 60;
inline constexpr int32_t kSunsetMinute = 19 * 60;

// Night stays light enough for the pet's dark outline to show.
inline constexpr int32_t kMoonlight = 0x808cd4;

struct HourLight {
  int32_t minute;
  int32_t zenith;
  int32_t horizon;
  int32_t tint;
  int32_t darkness;
};

// The clear sky, from the end of one night to the start of the next.
inline constexpr Array<HourLight, 10> kHourLights = {{
    {
        /*minute=*/kSunriseMinute - 80,
        /*zenith=*/0x141c4c,
        /*horizon=*/0x3c5090,
        /*tint=*/kMoonlight,
        /*darkness=*/kFullShare
    },
    {/*minute=*/kSunriseMinute - 25, /*zenith=*/0x343c80, /*horizon=*/0xc088a8, /*tint=*/0xac9cd4, /*darkness=*/190},
    {/*minute=*/kSunriseMinute + 15, /*zenith=*/0x7088d0, /*horizon=*/0xffc8a0, /*tint=*/0xecd0d0, /*darkness=*/50},
    {/*minute=*/kSunriseMinute + 60, /*zenith=*/0x68a4e8, /*horizon=*/0xffecd0, /*tint=*/0xfff0e4, /*darkness=*/0},
    {/*minute=*/kSunriseMinute + 130, /*zenith=*/0x58acf4, /*horizon=*/0xc8ecfc, /*tint=*/0xffffff, /*darkness=*/0},
    {/*minute=*/kSunsetMinute - 150, /*zenith=*/0x58acf4, /*horizon=*/0xc8ecfc, /*tint=*/0xffffff, /*darkness=*/0},
    {/*minute=*/kSunsetMinute - 70, /*zenith=*/0x68a0e0, /*horizon=*/0xffe8b8, /*tint=*/0xfff0d8, /*darkness=*/0},
    {/*minute=*/kSunsetMinute - 15, /*zenith=*/0x6868b8, /*horizon=*/0xffb078, /*tint=*/0xf4c4b4, /*darkness=*/50},
    {/*minute=*/kSunsetMinute + 25, /*zenith=*/0x383078, /*horizon=*/0xc87898, /*tint=*/0xb498d0, /*darkness=*/190},
    {
        /*minute=*/kSunsetMinute + 80,
        /*zenith=*/0x141c4c,
        /*horizon=*/0x3c5090,
        /*tint=*/kMoonlight,
        /*darkness=*/kFullShare
    }
}};

struct WeatherLight {
  // The sky at noon, and how much of the clear sky it replaces.
  int32_t zenith;
  int32_t horizon;
  int32_t cover;
  int32_t tint;
  // The share of the horizon's colour in things nearby, and in things out at sea.
  int32_t nearHaze;
  int32_t farHaze;
};

inline constexpr EnumMap<Weather, WeatherLight> kWeatherLights = {{
    /*unknown=*/{/*zenith=*/0, /*horizon=*/0, /*cover=*/0, /*tint=*/0xffffff, /*nearHaze=*/0, /*farHaze=*/40},
    /*clear=*/{/*zenith=*/0, /*horizon=*/0, /*cover=*/0, /*tint=*/0xffffff, /*nearHaze=*/0, /*farHaze=*/40},
    /*partly cloudy=*/{/*zenith=*/0, /*horizon=*/0, /*cover=*/0, /*tint=*/0xffffff, /*nearHaze=*/0, /*farHaze=*/40},
    /*overcast=*/{
        /*zenith=*/0xa8b0bc,
        /*horizon=*/0xe0e4e4,
        /*cover=*/236,
        /*tint=*/0xececf0,
        /*nearHaze=*/44,
        /*farHaze=*/90
    },
    /*fog=*/{
        /*zenith=*/0xa8b0bc,
        /*horizon=*/0xccd4d8,
        /*cover=*/244,
        /*tint=*/0xf0f0f4,
        /*nearHaze=*/120,
        /*farHaze=*/170
    },
    /*drizzle=*/{
        /*zenith=*/0x7c9cac,
        /*horizon=*/0xb4ccd0,
        /*cover=*/232,
        /*tint=*/0xdce4e8,
        /*nearHaze=*/36,
        /*farHaze=*/100
    },
    /*rain=*/{
        /*zenith=*/0x546888,
        /*horizon=*/0x90a4bc,
        /*cover=*/240,
        /*tint=*/0xd8d8e4,
        /*nearHaze=*/32,
        /*farHaze=*/90
    },
    /*snow=*/{
        /*zenith=*/0x6c84b4,
        /*horizon=*/0xb0bcdc,
        /*cover=*/232,
        /*tint=*/0xffffff,
        /*nearHaze=*/12,
        /*farHaze=*/100
    },
    /*thunder=*/{
        /*zenith=*/0x383454,
        /*horizon=*/0x787498,
        /*cover=*/244,
        /*tint=*/0xc4bcd8,
        /*nearHaze=*/32,
        /*farHaze=*/80
    }
}};

inline HourLight hourLightAt(int32_t minute) {
  int32_t next = 1;
  while (next < kHourLights.length() - 1 && kHourLights[next].minute <= minute) ++next;
  const HourLight& from = kHourLights[next - 1];
  const HourLight& to = kHourLights[next];
  const int32_t share = clamp((minute - from.minute) * kFullShare / (to.minute - from.minute), 0, kFullShare);
  return {
      minute,
      /*zenith=*/blended(from.zenith, to.zenith, share),
      /*horizon=*/blended(from.horizon, to.horizon, share),
      /*tint=*/blended(from.tint, to.tint, share),
      /*darkness=*/from.darkness + (to.darkness - from.darkness) * share / kFullShare
  };
}

// The time and the weather, and what they do to colours.
class Sky {
 public:
  Sky() = default;
  Sky(Weather weather, int32_t minute);
  bool isSunUp() const;
  bool isFair() const;
  bool isPouring() const;
  int32_t near(int32_t colour) const;
  int32_t far(int32_t colour) const;
  int32_t water(int32_t colour) const;
  int32_t nearInk(int32_t colour) const;
  int32_t farInk(int32_t colour) const;
  int32_t hourInk(int32_t byDay, int32_t byNight) const;

  Weather weather{};
  int32_t minute{};
  int32_t zenith{};
  int32_t horizon{};
  // What white looks like at this hour.
  int32_t tint{};
  // The same for a covered sky, which is darker at night.
  int32_t cloudTint{};
  // 0 by day, and a full share at night.
  int32_t darkness{};
};

inline Sky::Sky(Weather weather, int32_t minute) : weather(weather), minute(minute) {
  const HourLight hour = hourLightAt(minute);
  const WeatherLight& light = kWeatherLights[weather];
  // Cloud takes most of the colour out of dawn and dusk.
  const int32_t daylight = blended(hour.tint, blended(0xf8f8fc, kMoonlight, hour.darkness), light.cover * 2 / 3);
  // It also dims the day, but the night has no light to spare.
  const int32_t dimmed = tinted(daylight, blended(light.tint, 0xffffff, hour.darkness * 2 / 3));
  tint = weather == Weather::kSnow ? blended(dimmed, 0xf0f8ff, hour.darkness / 3) : dimmed;
  cloudTint = blended(daylight, 0x687098, hour.darkness);
  zenith = blended(hour.zenith, tinted(light.zenith, cloudTint), light.cover);
  horizon = blended(hour.horizon, tinted(light.horizon, cloudTint), light.cover);
  darkness = hour.darkness;
}

inline bool Sky::isSunUp() const { return minute >= kSunriseMinute && minute < kSunsetMinute; }

// The sun shows, or the moon and the stars.
inline bool Sky::isFair() const { return weather == Weather::kClear || weather == Weather::kPartlyCloudy; }

inline bool Sky::isPouring() const { return weather == Weather::kRain || weather == Weather::kThunder; }

inline int32_t Sky::near(int32_t colour) const {
  return blended(tinted(colour, tint), horizon, kWeatherLights[weather].nearHaze);
}

inline int32_t Sky::far(int32_t colour) const {
  return blended(tinted(colour, tint), horizon, kWeatherLights[weather].farHaze);
}

// Water mirrors the sky, so it blushes at dusk and greys under cloud.
inline int32_t Sky::water(int32_t colour) const {
  const int32_t mirroring = minOf(darkness, 72) + kWeatherLights[weather].cover / 6;
  return blended(far(colour), horizon, mirroring);
}

inline int32_t Sky::nearInk(int32_t colour) const { return asInk(near(colour)); }

inline int32_t Sky::farInk(int32_t colour) const { return asInk(far(colour)); }

// For what keeps its own colour in any weather.
inline int32_t Sky::hourInk(int32_t byDay, int32_t byNight) const {
  return asInk(blended(byDay, byNight, darkness));
}

}  // namespace twinpet
