import { WEATHER_SOURCE } from '../../../shared/ui/phrases/forecast-phrases.ts';
import { WEATHER_PHRASES } from '../../../shared/ui/phrases/phrases.ts';
import { degreesText } from '../../../shared/weather/degrees.ts';
import type { DesktopPet } from '../desktop-pet.ts';

/** One line for the pet's panel, or none while the weather is unknown. */
export function weatherLines({ source, settings, weatherSettings: { unit } }: DesktopPet): string[] {
  const { weather, temperature } = source.outside;
  if (weather === 'unknown') return [];
  const degrees = temperature === undefined ? '' : ` ${degreesText(unit, temperature)}`;
  return [`${WEATHER_PHRASES[weather][settings.language]}${degrees} · ${WEATHER_SOURCE}`];
}
