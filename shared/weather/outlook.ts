// What a platform knows of the weather, and when it will ask again. It fetches nothing itself.
import type { Beacon } from '../protocol/beacon.ts';
import type { WeatherMessage } from '../protocol/weather-messages.ts';
import {
  type FetchFault,
  FIRST_RETRY_MS,
  LONGEST_RETRY_MS,
  WEATHER_EVERY_MS,
  WEATHER_KEEPS_MS,
  type Weather,
} from '../spec/weather.ts';
import type { WeatherSettings } from '../spec/weather-settings.ts';
import { type CurrentReply, WMO_TABLE } from './open-meteo.ts';

/** By then the shortest first wait has passed the longest. */
const MOST_DOUBLINGS = 6;

export interface Outlook {
  weather: Weather;
  /** Tenths of a degree Celsius. It means nothing while the weather is unknown. */
  temperature: number;
  ageMs: number;
  dueInMs: number;
  /** How the last fetch went. */
  fault: FetchFault;
  /** How many have failed in a row. */
  failures: number;
}

export function newOutlook(): Outlook {
  return { weather: 'unknown', temperature: 0, ageMs: WEATHER_KEEPS_MS, dueInMs: 0, fault: 'none', failures: 0 };
}

export function isWeatherStale(ageMs: number): boolean {
  return ageMs >= WEATHER_KEEPS_MS;
}

export function ageOutlook(outlook: Outlook, elapsedMs: number): void {
  outlook.ageMs += Math.min(elapsedMs, WEATHER_KEEPS_MS - outlook.ageMs);
  outlook.dueInMs = Math.max(outlook.dueInMs - elapsedMs, 0);
  if (isWeatherStale(outlook.ageMs)) outlook.weather = 'unknown';
}

export function isFetchDue(outlook: Outlook, settings: WeatherSettings): boolean {
  return settings.city.length > 0 && outlook.dueInMs === 0;
}

export function weatherOfCode(wmoCode: number): Weather {
  return WMO_TABLE.find((row) => row.codes.includes(wmoCode))?.weather ?? 'unknown';
}

export function faultOfStatus(httpStatus: number): FetchFault {
  if (httpStatus === 200) return 'none';
  if (httpStatus === 429) return 'busy';
  return httpStatus >= 300 && httpStatus < 500 ? 'refused' : 'unreachable';
}

/** The last weather stays, until it is stale. */
export function noteFetchFault(outlook: Outlook, fault: FetchFault): void {
  outlook.fault = fault;
  outlook.dueInMs = Math.min(FIRST_RETRY_MS[fault] << Math.min(outlook.failures, MOST_DOUBLINGS), LONGEST_RETRY_MS);
  outlook.failures++;
}

export function noteForecast(outlook: Outlook, current: CurrentReply): void {
  const weather = weatherOfCode(current.code);
  if (weather === 'unknown') {
    noteFetchFault(outlook, 'garbled');
    return;
  }
  outlook.weather = weather;
  outlook.temperature = current.temperature;
  outlook.ageMs = 0;
  outlook.dueInMs = WEATHER_EVERY_MS;
  outlook.fault = 'none';
  outlook.failures = 0;
}

/** Whether what was fetched under the former settings, or is being fetched, no longer counts. */
export function outdatesOutlook(former: WeatherSettings, settings: WeatherSettings): boolean {
  const hasMoved = former.latitude !== settings.latitude || former.longitude !== settings.longitude;
  const wasSwitched = (former.city.length === 0) !== (settings.city.length === 0);
  return hasMoved || wasSwitched || !former.forecastUrl.equals(settings.forecastUrl);
}

export function weatherMessageOf(outlook: Outlook, settings: WeatherSettings): WeatherMessage {
  return {
    latitude: settings.latitude,
    longitude: settings.longitude,
    weather: outlook.weather,
    temperature: outlook.temperature,
    ageMs: outlook.ageMs,
    fault: outlook.fault,
  };
}

export function isAboutCity(message: WeatherMessage, settings: WeatherSettings): boolean {
  return settings.city.length > 0 && message.latitude === settings.latitude && message.longitude === settings.longitude;
}

/** Takes the other platform's weather if it is newer. A back-off that is under way is not cut short. */
export function hearWeather(outlook: Outlook, settings: WeatherSettings, message: WeatherMessage): void {
  if (!isAboutCity(message, settings) || message.weather === 'unknown' || message.ageMs >= outlook.ageMs) return;
  outlook.weather = message.weather;
  outlook.temperature = message.temperature;
  outlook.ageMs = message.ageMs;
  outlook.dueInMs = Math.max(WEATHER_EVERY_MS - message.ageMs, outlook.dueInMs);
  outlook.fault = 'none';
}

export function addWeather(beacon: Beacon, outlook: Outlook): void {
  if (outlook.weather === 'unknown') return;
  beacon.weather = outlook.weather;
  beacon.temperature = outlook.temperature;
}
