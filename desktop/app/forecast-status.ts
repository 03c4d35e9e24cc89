import type { ForecastStatus } from '../base/running-pet/status.ts';
import type { DesktopPet } from '../pet/desktop-pet.ts';

export function forecastStatus({ source, weatherSettings: { city, unit } }: DesktopPet): ForecastStatus {
  const { weather, temperature, fault } = source.outlook;
  return {
    city: String(city) || null,
    unit,
    weather: weather === 'unknown' ? null : weather,
    temperature: weather === 'unknown' ? null : temperature / 10,
    fault: fault === 'none' ? null : fault,
  };
}
