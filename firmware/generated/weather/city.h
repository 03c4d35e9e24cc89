// Generated from shared/weather/city.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/weather_messages.h"
#include "generated/spec/weather_settings.h"
#include "generated/weather/open_meteo.h"
#include "runtime/runtime.h"

namespace twinpet {

// A part that repeats the place's own name, or does not fit whole, is left out.
template <int32_t N3>
inline void addWhereabouts(City& city, const PlaceReply& place, const Text<N3>& part) {
  if (part.length() == 0 || city.name.length() + 2 + part.length() > kMaxCityBytes) return;
  if (!(part.view() == place.name.view())) city.name.append(", ", part);
}

// Named as in `Paris, Texas, United States`.
inline City cityOf(const PlaceReply& place) {
  City city = {{place.name}, place.latitude, place.longitude};
  addWhereabouts(city, place, place.region);
  addWhereabouts(city, place, place.country);
  return city;
}

}  // namespace twinpet
