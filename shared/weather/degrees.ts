import { div } from '../runtime/integer.ts';
import type { TemperatureUnit } from '../spec/weather-settings.ts';

/** Whole degrees for a screen, from tenths of a degree Celsius. Halves go away from zero. */
export function degreesIn(unit: TemperatureUnit, temperature: number): number {
  const hundredths = unit === 'F' ? temperature * 18 + 3200 : temperature * 10;
  return div(hundredths + (hundredths < 0 ? -50 : 50), 100);
}

/** Such as `21°C`. */
export function degreesText(unit: TemperatureUnit, temperature: number): string {
  return `${degreesIn(unit, temperature)}°${unit}`;
}
