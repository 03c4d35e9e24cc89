import type { FindCityMessage } from '../../../shared/protocol/weather-messages.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import type { FetchFault } from '../../../shared/spec/weather.ts';
import { hearWeather, weatherMessageOf } from '../../../shared/weather/outlook.ts';
import { recordIn } from '../../base/wire/codec.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';
import { composeMessage, type Message } from '../../device/link/messages.ts';
import type { Forecaster } from '../../features/weather/forecaster.ts';
import { findCities, type WeatherError } from '../../features/weather/open-meteo.ts';
import { decodeUsableWeather } from '../../features/weather/weather-file.ts';
import { encodeCity } from '../../generated/city.ts';
import { decodeFindCityMessage } from '../../generated/find-city-message.ts';
import { encodeSearchMessage } from '../../generated/search-message.ts';
import { decodeWeatherMessage, encodeWeatherMessage } from '../../generated/weather-message.ts';
import { encodeWeatherSettings, WEATHER_SETTINGS_FIELDS } from '../../generated/weather-settings.ts';
import { changesIn, type DeviceEdits } from './device-edits.ts';

interface Desk {
  language(): Language;
  /** The owner has changed these on the device. It throws if they cannot be stored. */
  store(changes: Record<string, unknown>): void;
}

/** Serves a paired device: it is told the weather and its settings, and has cities found for it. */
export class WeatherSync {
  private link?: DeviceLink;

  constructor(
    private readonly forecaster: Forecaster,
    private readonly edits: DeviceEdits,
    private readonly desk: Desk,
  ) {
    forecaster.on('configured', () => this.tellAll()).on('fetched', () => this.tellWeather());
  }

  /** Takes the link of whichever device is paired now. */
  serve(link: DeviceLink | undefined): void {
    if (link === this.link) return;
    this.link = link?.on('connected', () => this.tellAll()).on('message', (message) => this.hear(message));
    this.tellAll();
  }

  private tellAll(): void {
    this.link?.send('weatherSettings', this.edits.stamped('weather', encodeWeatherSettings(this.forecaster.settings)));
    this.tellWeather();
  }

  private tellWeather(): void {
    const { outlook, settings } = this.forecaster;
    if (settings.city.length > 0) this.link?.send('weather', encodeWeatherMessage(weatherMessageOf(outlook, settings)));
  }

  private hear({ envelope: { kind }, bytes }: Message): void {
    const weather = kind === 'weather' && recordIn(bytes, decodeWeatherMessage);
    if (weather) hearWeather(this.forecaster.outlook, this.forecaster.settings, weather);
    const question = kind === 'findCity' && recordIn(bytes, decodeFindCityMessage);
    if (question) void this.answer(question);
    if (kind === 'weatherSettings')
      this.edits.take('weather', bytes, () =>
        this.desk.store(changesIn(bytes, WEATHER_SETTINGS_FIELDS, decodeUsableWeather)),
      );
  }

  private async answer({ search, name }: FindCityMessage): Promise<void> {
    const connection = this.link?.connection;
    const ending = (fault: FetchFault): string => encodeSearchMessage({ search, fault });
    const found = await findCities(this.forecaster.settings, name, this.desk.language()).catch(
      (error: WeatherError) => error,
    );
    // A device asks again in a new connection.
    if (this.link?.connection !== connection) return;
    for (const city of found instanceof Error ? [] : found) {
      this.link?.send('city', composeMessage({}, ending('none'), encodeCity(city)));
    }
    this.link?.send('searched', ending(found instanceof Error ? found.fault : 'none'));
  }
}
