// All that the screens know of the device. The firmware makes a view afresh for each use, and only lends its strings.
import type { City } from '../protocol/weather-messages.ts';
import type { List } from '../runtime/list.ts';
import type { Preferences } from '../spec/preferences.ts';
import type { Language } from '../spec/settings.ts';
import type { FetchFault, Weather } from '../spec/weather.ts';
import type { TemperatureUnit } from '../spec/weather-settings.ts';
import type { JoinFault, NearbyNetwork, SAVED_PLACES } from '../spec/wifi.ts';
import type { CharacterView } from './character-view.ts';
import type { MotionsView } from './motions/motions-view.ts';

export type WifiStatus = 'offline' | 'joining' | 'online';

export interface WifiView {
  status: WifiStatus;
  /** The network that is joined, or was tried last. */
  ssid: string;
  /** With its first part in the top byte. */
  address: number;
  /** The name in each place, which is empty if the place is free. */
  saved: List<string, typeof SAVED_PLACES>;
  /** The address that also gets the beacon. */
  target: string;
  isScanning: boolean;
  nearby: readonly NearbyNetwork[];
  /** A network is being tried, and will be saved if it can be joined. */
  isOnTrial: boolean;
  trialFault: JoinFault;
  /** Why no saved network could be joined, and which one that was. */
  fault: JoinFault;
  failedSsid: string;
  isFaultNews: boolean;
}

export interface WeatherView {
  /** Empty while the weather is turned off. */
  city: string;
  unit: TemperatureUnit;
  outside: Weather;
  /** Tenths of a degree Celsius. */
  temperature: number;
  fault: FetchFault;
  /** It has changed within the last seconds. */
  isNews: boolean;
}

export interface SearchView {
  name: string;
  isRunning: boolean;
  fault: FetchFault;
  matches: readonly City[];
}

export interface View {
  language: Language;
  /** Empty if the pet goes by its character's name. */
  name: string;
  hasSound: boolean;
  doNotDisturb: boolean;
  preferences: Preferences;
  isAsleep: boolean;
  waitingSessions: number;
  runningSessions: number;
  isPaired: boolean;
  isLinked: boolean;
  /** The desktop has acknowledged all that was sent. */
  isOutboxEmpty: boolean;
  /** Drawn at random on each start. */
  boot: number;
  minuteOfDay?: number;
  batteryPercent?: number;
  /** How much has come of a character that is on its way. */
  arrivedPercent?: number;
  character: CharacterView;
  wifi: WifiView;
  weather: WeatherView;
  search: SearchView;
  motions: MotionsView;
}
