import type { City } from '../protocol/weather-messages.ts';
import { Text } from '../runtime/text.ts';
import { MAX_CITY_BYTES } from '../spec/weather-settings.ts';
import type { PLACE_NAME_BYTES, PlaceReply } from './open-meteo.ts';

function isSamePlaceName(first: Text<typeof PLACE_NAME_BYTES>, second: Text<typeof PLACE_NAME_BYTES>): boolean {
  let same = 0;
  while (same < Math.min(first.length, second.length) && first.byteAt(same) === second.byteAt(same)) same++;
  return same === first.length && same === second.length;
}

/** A part that repeats the place's own name, or does not fit whole, is left out. */
function addWhereabouts(city: City, place: PlaceReply, part: Text<typeof PLACE_NAME_BYTES>): void {
  if (part.length === 0 || city.name.length + 2 + part.length > MAX_CITY_BYTES) return;
  if (isSamePlaceName(part, place.name)) return;
  city.name.append(', ');
  city.name.append(part);
}

/** Named as in `Paris, Texas, United States`. */
export function cityOf(place: PlaceReply): City {
  const city: City = { name: new Text(MAX_CITY_BYTES, ''), latitude: place.latitude, longitude: place.longitude };
  city.name.append(place.name);
  addWhereabouts(city, place, place.region);
  addWhereabouts(city, place, place.country);
  return city;
}
