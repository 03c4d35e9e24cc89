import type { City } from '../protocol/weather-messages.ts';
import { Text } from '../runtime/text.ts';
import { MAX_CITY_BYTES } from '../spec/weather-settings.ts';
import type { PlaceReply } from './open-meteo.ts';

/** A part that repeats the place's own name, or does not fit whole, is left out. */
function addWhereabouts(city: City, place: PlaceReply, part: Text<number>): void {
  if (part.length === 0 || city.name.length + 2 + part.length > MAX_CITY_BYTES) return;
  if (!part.equals(place.name)) city.name.append(`, ${part}`);
}

/** Named as in `Paris, Texas, United States`. */
export function cityOf(place: PlaceReply): City {
  const city: City = {
    name: new Text(MAX_CITY_BYTES, place.name),
    latitude: place.latitude,
    longitude: place.longitude,
  };
  addWhereabouts(city, place, place.region);
  addWhereabouts(city, place, place.country);
  return city;
}
