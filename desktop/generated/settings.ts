// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** What an owner may change. Each body keeps its own copy. */
export interface Settings {
  /** How long `error` shows after a failure. */
  errorMs: number;
  /** How long `disappointed` shows after that. */
  disappointedMs: number;
  /** How long a new session is welcomed. */
  welcomeMs: number;
  /** How long a task, a level or a title is celebrated. */
  celebrateMs: number;
  /** The quiet time before sleep, while a Cardputer leads. */
  deviceSleepMs: number;
  /** The quiet time before sleep, on the desktop alone. */
  desktopSleepMs: number;
  /** Whether the pet strolls. */
  strolls: boolean;
  /** The shortest time between strolls. */
  strollMinMs: number;
  /** The longest time between strolls, which counts as at least `stroll.minMs`. */
  strollMaxMs: number;
  /** Whether the desktop pet follows the pointer. */
  follows: boolean;
  /** Screen pixels to one pixel of the desktop pet, before the display's own scaling. */
  size: number;
  /** How solid the desktop pet is, in percent. */
  opacity: number;
  /** Whether the pet may make sounds. */
  sound: boolean;
  /** The language of the pet's words: English or 简体中文. */
  language: words.Language;
  /** The id of the character. */
  character: Text<32>;
  /** What the pet is called. If empty, it goes by its character's name. */
  name: Text<48>;
  /** No sounds and no cards. Agents ask in their own prompts. */
  doNotDisturb: boolean;
  /** Whether the desktop has a pet too. If not, the pet shows only on the Cardputer. */
  showsWindow: boolean;
}

export const SETTINGS_LONGEST_BYTES = 833;

export const SETTINGS_FIELDS: readonly WireField<Settings>[] = [
  { name: "errorMs", kind: "number", key: "burst.errorMs", min: 500, max: 60000, default: 4000 },
  { name: "disappointedMs", kind: "number", key: "burst.disappointedMs", min: 500, max: 60000, default: 6000 },
  { name: "welcomeMs", kind: "number", key: "burst.welcomeMs", min: 500, max: 60000, default: 6000 },
  { name: "celebrateMs", kind: "number", key: "burst.celebrateMs", min: 500, max: 60000, default: 6000 },
  { name: "deviceSleepMs", kind: "number", key: "sleep.deviceMs", min: 1000, max: 86400000, default: 30000 },
  { name: "desktopSleepMs", kind: "number", key: "sleep.desktopMs", min: 1000, max: 86400000, default: 60000 },
  { name: "strolls", kind: "flag", key: "stroll.enabled", default: true },
  { name: "strollMinMs", kind: "number", key: "stroll.minMs", min: 1000, max: 3600000, default: 18000 },
  { name: "strollMaxMs", kind: "number", key: "stroll.maxMs", min: 1000, max: 3600000, default: 40000 },
  { name: "follows", kind: "flag", key: "follow", default: true },
  { name: "size", kind: "number", key: "size", min: 1, max: 4, default: 2 },
  { name: "opacity", kind: "number", key: "opacity", min: 20, max: 100, default: 100 },
  { name: "sound", kind: "flag", key: "sound", default: true },
  { name: "language", kind: "choice", key: "language", default: "en", choices: words.LANGUAGE_NAMES },
  { name: "character", kind: "text", key: "character", maxBytes: 32, default: "lobster" },
  { name: "name", kind: "text", key: "name", maxBytes: 48, default: "" },
  { name: "doNotDisturb", kind: "flag", key: "doNotDisturb", default: false },
  { name: "showsWindow", kind: "flag", key: "window", default: true },
];

export function encodeSettings(record: Settings): string {
  return encode(SETTINGS_FIELDS, record);
}

export function decodeSettings(bytes: Uint8Array): Decoded<Settings> {
  return decode(SETTINGS_FIELDS, bytes);
}
