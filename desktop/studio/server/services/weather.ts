import * as z from 'zod';
import { forecastStatus } from '../../../app/forecast-status.ts';
import { retryForecast } from '../../../features/weather/forecaster.ts';
import { WeatherError } from '../../../features/weather/open-meteo.ts';
import { searchCities } from '../../../features/weather/set-city.ts';
import { writeCity } from '../../../features/weather/weather-file.ts';
import { CHOOSE_CITY, FIND_CITY, FORECAST, RETRY_FORECAST } from '../../protocol/weather.ts';
import { answer } from '../calls.ts';
import type { Service } from '../service.ts';

export const weatherService: Service = ({ home, feed, desktop: { loop } }) => {
  const publish = feed.offer(FORECAST, () => forecastStatus(loop.pet));
  loop.on('tick', publish);
  return {
    // A fault is an answer, so that the page can put it in its own language.
    ...answer(FIND_CITY, z.object({ name: z.string() }), async ({ name }) => {
      try {
        const cities = await searchCities(home, name);
        return { cities: cities.map((city) => ({ ...city, name: String(city.name) })), fault: 'none' as const };
      } catch (error) {
        if (error instanceof WeatherError) return { cities: [], fault: error.fault };
        throw error;
      }
    }),
    ...answer(CHOOSE_CITY, z.object({ name: z.string(), latitude: z.int(), longitude: z.int() }), (city) =>
      writeCity(home, city),
    ),
    ...answer(RETRY_FORECAST, z.object({}), () => loop.act(() => retryForecast(loop.pet.source.outlook))),
  };
};
