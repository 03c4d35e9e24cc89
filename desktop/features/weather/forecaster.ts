import { EventEmitter } from 'node:events';
import { overwrite } from '../../../shared/runtime/value.ts';
import type { WeatherSettings } from '../../../shared/spec/weather-settings.ts';
import {
  ageOutlook,
  isFetchDue,
  newOutlook,
  noteFetchFault,
  noteForecast,
  type Outlook,
  outdatesOutlook,
} from '../../../shared/weather/outlook.ts';
import { fetchForecast, type WeatherError } from './open-meteo.ts';

/** Cuts the wait after a failed fetch short. */
export function retryForecast(outlook: Outlook): void {
  if (outlook.fault !== 'none') Object.assign(outlook, { fault: 'none', dueInMs: 0 });
}

/** Keeps the desktop pet's weather up to date. It has no clock of its own. */
export class Forecaster extends EventEmitter<{ configured: []; fetched: [error?: WeatherError] }> {
  private fetching?: AbortController;

  constructor(private readonly pet: { readonly source: { outlook: Outlook }; weatherSettings: WeatherSettings }) {
    super();
  }

  get outlook(): Outlook {
    return this.pet.source.outlook;
  }

  get settings(): WeatherSettings {
    return this.pet.weatherSettings;
  }

  get isFetching(): boolean {
    return this.fetching !== undefined;
  }

  configure(settings: WeatherSettings): void {
    if (outdatesOutlook(this.settings, settings)) {
      this.stop();
      overwrite(this.outlook, newOutlook());
    }
    this.pet.weatherSettings = settings;
    this.emit('configured');
  }

  advance(elapsedMs: number): void {
    ageOutlook(this.outlook, elapsedMs);
    if (!this.fetching && isFetchDue(this.outlook, this.settings)) void this.fetch();
  }

  stop(): void {
    this.fetching?.abort();
    this.fetching = undefined;
  }

  private async fetch(): Promise<void> {
    this.fetching = new AbortController();
    const { signal } = this.fetching;
    const reply = await fetchForecast(this.settings, signal).catch((error: WeatherError) => error);
    if (signal.aborted) return;
    this.fetching = undefined;
    if (reply instanceof Error) noteFetchFault(this.outlook, reply.fault);
    else noteForecast(this.outlook, reply);
    this.emit('fetched', reply instanceof Error ? reply : undefined);
  }
}
