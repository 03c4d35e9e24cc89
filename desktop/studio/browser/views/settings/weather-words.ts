import type { Words } from '../../core/words.ts';

export const WORDS = {
  findLabel: { en: 'Name of a city', zh: '城市名称' },
  findExample: { en: 'Vienna, or Paris, Texas', zh: '例如“北京”或“苏州，江苏”' },
  find: { en: 'Find', zh: '查找' },
  which: { en: 'Which one?', zh: '是哪一个？' },
  retry: { en: 'Try again', zh: '重试' },
  ownServer: { en: 'Your own Open-Meteo server', zh: '自建的 Open-Meteo 服务器' },
  forecastUrl: { en: 'Forecast address', zh: '天气预报地址' },
  geocodingUrl: { en: 'City search address', zh: '城市查找地址' },
} satisfies Words;
