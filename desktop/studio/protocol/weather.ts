import type { FetchFault } from '../../../shared/spec/weather.ts';
import type { ForecastStatus } from '../../base/running-pet/status.ts';
import type { Call, Topic } from './common.ts';

/** As `City` of shared/spec, with a plain name. */
export interface ShownCity {
  name: string;
  latitude: number;
  longitude: number;
}

export interface Matches {
  cities: ShownCity[];
  fault: FetchFault;
}

export const FORECAST: Topic<ForecastStatus> = 'forecast';

export const FIND_CITY: Call<{ name: string }, Matches> = '/studio/weather/find';
export const CHOOSE_CITY: Call<ShownCity> = '/studio/weather/city';
export const RETRY_FORECAST: Call<object> = '/studio/weather/retry';
