import { choice, flag, number, schema, text, type Values } from '../runtime/schema.ts';
import { CHARACTER_IDS, MAX_CHARACTER_ID_BYTES, MAX_NAME_BYTES } from './characters.ts';
import { DAY_MS } from './limits.ts';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What an owner may change. Each body keeps its own copy. */
export const SETTINGS = schema(
  { maxBytes: 1024 },
  {
    /** How long `error` shows after a failure. */
    errorMs: number('burst.errorMs', { min: 500, max: 60_000, default: 4000 }),
    /** How long `disappointed` shows after that. */
    disappointedMs: number('burst.disappointedMs', { min: 500, max: 60_000, default: 6000 }),
    /** How long a new session is welcomed. */
    welcomeMs: number('burst.welcomeMs', { min: 500, max: 60_000, default: 6000 }),
    /** How long a task, a level or a title is celebrated. */
    celebrateMs: number('burst.celebrateMs', { min: 500, max: 60_000, default: 6000 }),
    /** The quiet time before sleep, while a Cardputer leads. */
    deviceSleepMs: number('sleep.deviceMs', { min: 1000, max: DAY_MS, default: 30_000 }),
    /** The quiet time before sleep, on the desktop alone. */
    desktopSleepMs: number('sleep.desktopMs', { min: 1000, max: DAY_MS, default: 60_000 }),
    /** Whether the pet strolls. */
    strolls: flag('stroll.enabled', { default: true }),
    /** The shortest time between strolls. */
    strollMinMs: number('stroll.minMs', { min: 1000, max: 3_600_000, default: 18_000 }),
    /** The longest time between strolls, which counts as at least `stroll.minMs`. */
    strollMaxMs: number('stroll.maxMs', { min: 1000, max: 3_600_000, default: 40_000 }),
    /** Whether the desktop pet follows the pointer. */
    follows: flag('follow', { default: true }),
    /** Screen pixels to one pixel of the desktop pet, before the display's own scaling. */
    size: number('size', { min: 1, max: 4, default: 2 }),
    /** How solid the desktop pet is, in percent. */
    opacity: number('opacity', { min: 20, max: 100, default: 100 }),
    /** Whether the pet may make sounds. */
    sound: flag('sound', { default: true }),
    /** The language of the pet's words: English or 简体中文. */
    language: choice('language', LANGUAGES, { default: 'en' }),
    /** The id of the character. */
    character: text('character', { maxBytes: MAX_CHARACTER_ID_BYTES, default: CHARACTER_IDS[0] }),
    /** What the pet is called. If empty, it goes by its character's name. */
    name: text('name', { maxBytes: MAX_NAME_BYTES, default: '' }),
    /** No sounds and no cards. Agents ask in their own prompts. */
    doNotDisturb: flag('doNotDisturb', { default: false }),
    /** Whether the desktop has a pet too. If not, the pet shows only on the Cardputer. */
    showsWindow: flag('window', { default: true }),
  },
);
export type Settings = Values<typeof SETTINGS>;
