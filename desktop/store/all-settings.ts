// Every setting by its dotted key, whichever file keeps it: what `twinpet config` and the studio show and change.
import { findCharacter } from '../characters/library.ts';
import { CHAT_GROUP, checkedChatText, refuseToMoveKey } from '../chat/settings.ts';
import { describeField, REFUSED, readField, type WireField, writeField } from '../wire/field.ts';
import type { Home } from './home.ts';
import { PET_SETTINGS } from './settings-file.ts';
import type { SettingsGroup } from './settings-group.ts';
import { WEATHER_GROUP } from './weather-file.ts';

export interface Setting {
  field: Omit<WireField, 'name'>;
  read(home: Home): string;
  /** Takes the value as a person types it. Returns anything more that they should be told. */
  write(home: Home, text: string): Promise<string[]>;
}

function checkedValue(field: Setting['field'], text: string): unknown {
  const isLiteral = field.kind !== 'text' && /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text);
  const value: unknown = isLiteral ? JSON.parse(text) : text.normalize();
  if (readField(value, field as WireField) === REFUSED)
    throw new Error(`${field.key} takes ${describeField(field as WireField)}.`);
  return value;
}

function settingsOf<T>(group: SettingsGroup<T>): Setting[] {
  return group.fields.map((field) => ({
    field,
    read(home) {
      const value = group.read(home)[field.name];
      return field.kind === 'number' ? writeField(value, field as WireField) : String(value);
    },
    async write(home, text) {
      if (field.key === 'weather.city') return (await import('../weather/set-city.ts')).setCity(home, text);
      if (field.key === 'character') findCharacter(home, text);
      group.write(home, { [field.key]: checkedValue(field, text) });
      return [];
    },
  }));
}

/** Its texts are checked before they are stored, and of its key it tells only whether there is one. */
function guardedForChat({ field, read, write }: Setting): Setting {
  return {
    field,
    read: isSecret(field) ? (home) => (read(home) ? '(hidden)' : '(none)') : read,
    async write(home, typed) {
      const text = checkedChatText(field.key, typed);
      if (field.key === 'chat.url') refuseToMoveKey(home, text);
      return write(home, text);
    },
  };
}

export function isSecret(field: Setting['field']): boolean {
  return 'secret' in field;
}

export const ALL_SETTINGS: Setting[] = [
  ...settingsOf(PET_SETTINGS),
  ...settingsOf(WEATHER_GROUP),
  ...settingsOf(CHAT_GROUP).map(guardedForChat),
];

export const SETTINGS_GROUPS = [PET_SETTINGS, WEATHER_GROUP, CHAT_GROUP];

export function findSetting(key: string): Setting {
  const setting = ALL_SETTINGS.find(({ field }) => field.key === key);
  if (!setting) throw new Error(`There is no setting ${JSON.stringify(key)}. twinpet config get lists them.`);
  return setting;
}
