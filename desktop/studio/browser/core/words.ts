import type { Language } from '../../../../shared/spec/settings.ts';
import type { Phrase } from '../../../base/translated-error.ts';
import { Store } from './store.ts';

export type { Phrase };

/** A view's own words: `const WORDS = { … } satisfies Words`. One that takes values is a function in each language. */
export type Words = Record<string, Phrase | Record<Language, (...values: never[]) => string>>;

/** The pet's own setting. The whole page is drawn again when it changes. */
export const language = new Store(document.documentElement.dataset.language as Language);

export function say<T>(phrase: Record<Language, T>): T {
  return phrase[language.value];
}

/** For `Intl`, and for the browser's choice of font. */
export const LOCALES: Phrase = { en: 'en', zh: 'zh-Hans' };

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** A length of time in its largest unit, such as "1.5 min". */
export function sayLength(ms: number, maximumFractionDigits = 1): string {
  const [unit, unitMs] = UNITS.find(([, each]) => ms >= each) ?? UNITS[3];
  return (ms / unitMs).toLocaleString(say(LOCALES), {
    style: 'unit',
    unit,
    maximumFractionDigits,
    roundingMode: 'trunc',
  });
}
