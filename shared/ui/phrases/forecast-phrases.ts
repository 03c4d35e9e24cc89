// All that either platform says about fetching the weather, in each language.
import type { Language } from '../../spec/settings.ts';
import type { FetchFault } from '../../spec/weather.ts';

export type ForecastPhrase = 'city' | 'unit' | 'turnOff' | 'noCity' | 'fetching' | 'searching' | 'noMatch' | 'credit';

/** Its licence asks for this wherever the data is shown. */
export const WEATHER_SOURCE = 'Open-Meteo.com';

export const FORECAST_PHRASES: Record<ForecastPhrase, Record<Language, string>> = {
  city: { en: 'City', zh: '城市' },
  unit: { en: 'Unit', zh: '温度单位' },
  turnOff: { en: 'Forget the city', zh: '清除城市' },
  noCity: { en: 'Set a city to get its weather.', zh: '设置城市后即可获取天气。' },
  fetching: { en: 'Fetching the weather…', zh: '正在获取天气…' },
  searching: { en: 'Looking for the city…', zh: '正在查找城市…' },
  noMatch: { en: 'No city has that name.', zh: '找不到该城市。' },
  credit: { en: 'Weather data by Open-Meteo.com', zh: '天气数据来自 Open-Meteo.com' },
};

export const FAULT_PHRASES: Record<FetchFault, Record<Language, string>> = {
  none: { en: '', zh: '' },
  offline: { en: 'It needs Wi-Fi or the desktop.', zh: '需要连接 Wi-Fi 或电脑。' },
  unreachable: { en: 'Cannot reach the weather service.', zh: '无法连接天气服务。' },
  busy: { en: 'The weather service is busy.', zh: '天气服务繁忙。' },
  refused: { en: 'The weather service refused.', zh: '天气服务拒绝了请求。' },
  garbled: { en: 'The service sent nothing usable.', zh: '天气服务的回复无法使用。' },
};
