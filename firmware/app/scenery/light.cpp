#include "app/scenery/light.h"

namespace twinpet::app::scenery {
namespace {

struct HourLight {
  int32_t minute;
  Colour zenith;
  Colour horizon;
  Colour tint;
  int32_t darkness;
};

// Night stays light enough for the pet's dark outline to show.
constexpr Colour kMoonlight = 0x808cd4;

constexpr HourLight nightAt(int32_t minute) { return {minute, 0x141c4c, 0x3c5090, kMoonlight, kWhole}; }
constexpr HourLight dayAt(int32_t minute) { return {minute, 0x58acf4, 0xc8ecfc, 0xffffff, 0}; }

constexpr Array<HourLight, 12> kHourLights = {{
    nightAt(0),
    nightAt(kSunriseMinute - 80),
    {kSunriseMinute - 25, 0x343c80, 0xc088a8, 0xac9cd4, 190},
    {kSunriseMinute + 15, 0x7088d0, 0xffc8a0, 0xecd0d0, 50},
    {kSunriseMinute + 60, 0x68a4e8, 0xffecd0, 0xfff0e4, 0},
    dayAt(kSunriseMinute + 130),
    dayAt(kSunsetMinute - 150),
    {kSunsetMinute - 70, 0x68a0e0, 0xffe8b8, 0xfff0d8, 0},
    {kSunsetMinute - 15, 0x6868b8, 0xffb078, 0xf4c4b4, 50},
    {kSunsetMinute + 25, 0x383078, 0xc87898, 0xb498d0, 190},
    nightAt(kSunsetMinute + 80),
    nightAt(24 * 60),
}};

struct WeatherLight {
  // The sky at noon, and how much of the clear sky it replaces.
  Colour zenith;
  Colour horizon;
  int32_t cover;
  Colour tint;
  int32_t nearHaze;
  int32_t farHaze;
};

constexpr WeatherLight kOpenSky = {0, 0, 0, 0xffffff, 0, 40};

constexpr EnumMap<Weather, WeatherLight> kWeatherLights = {{
    /*unknown=*/kOpenSky,
    /*clear=*/kOpenSky,
    /*partly cloudy=*/kOpenSky,
    /*overcast=*/{0xa8b0bc, 0xe0e4e4, 236, 0xececf0, 44, 90},
    /*fog=*/{0xa8b0bc, 0xccd4d8, 244, 0xf0f0f4, 120, 170},
    /*drizzle=*/{0x7c9cac, 0xb4ccd0, 232, 0xdce4e8, 36, 100},
    /*rain=*/{0x546888, 0x90a4bc, 240, 0xd8d8e4, 32, 90},
    /*snow=*/{0x6c84b4, 0xb0bcdc, 232, 0xffffff, 12, 100},
    /*thunder=*/{0x383454, 0x787498, 244, 0xc4bcd8, 32, 80},
}};

HourLight hourLightAt(int32_t minute) {
  int32_t next = 1;
  while (next < kHourLights.length() - 1 && kHourLights[next].minute <= minute) ++next;
  const HourLight& from = kHourLights[next - 1];
  const HourLight& to = kHourLights[next];
  const int32_t share = (minute - from.minute) * kWhole / (to.minute - from.minute);
  return {minute, blend(from.zenith, to.zenith, share), blend(from.horizon, to.horizon, share),
          blend(from.tint, to.tint, share), from.darkness + (to.darkness - from.darkness) * share / kWhole};
}

}  // namespace

Light lightOf(const Scenery& scenery) {
  const HourLight hour = hourLightAt(scenery.minuteOfDay);
  const WeatherLight& weather = kWeatherLights[scenery.weather];
  // Cloud takes most of the colour out of dawn and dusk.
  const Colour daylight = blend(hour.tint, blend(0xf8f8fc, kMoonlight, hour.darkness), weather.cover * 2 / 3);
  const Colour cloudTint = blend(daylight, 0x687098, hour.darkness);
  // It also dims the day, but the night has no light to spare.
  const Colour tint = tinted(daylight, blend(weather.tint, 0xffffff, hour.darkness * 2 / 3));
  return {blend(hour.zenith, tinted(weather.zenith, cloudTint), weather.cover),
          blend(hour.horizon, tinted(weather.horizon, cloudTint), weather.cover),
          scenery.weather == Weather::kSnow ? blend(tint, 0xf0f8ff, hour.darkness / 3) : tint,
          cloudTint,
          hour.darkness,
          weather.nearHaze,
          weather.farHaze,
          /*mirroring=*/minOf(hour.darkness, 72) + weather.cover / 6};
}

}  // namespace twinpet::app::scenery
