// Generated from shared/weather/city.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/weather_messages.h"
#include "generated/spec/weather_settings.h"
#include "generated/weather/open_meteo.h"
#include "runtime/runtime.h"

namespace twinpet {

inline bool isSamePlaceName(const Text<kPlaceNameBytes>& first, const Text<kPlaceNameBytes>& second) {
  int32_t same = 0;
  while (same < minOf(first.length(), second.length()) && first.byteAt(same) == second.byteAt(same)) ++same;
  return same == first.length() && same == second.length();
}

// A part that repeats the place's own name, or does not fit whole, is left out.
inline void addWhereabouts(City& city, const PlaceReply& place, const Text<kPlaceNameBytes>& part) {
  if (part.length() == 0 || city.name.length() + 2 + part.length() > kMaxCityBytes) return;
  if (isSamePlaceName(part, place.name)) return;
  city.name.append(", ");
  city.name.append(part);
}

// Named as in `Paris, Texas, United States`.
inline City cityOf(const PlaceReply& place) {
  City city = {{}, place.latitude, place.longitude};
  city.name.append(place.name);
  addWhereabouts(city, place, place.region);
  addWhereabouts(city, place, place.country);
  return city;
}

}  // namespace twinpet
