import { findCharacter } from '../characters/library.ts';
import { printable } from '../characters/names.ts';
import { SETTINGS_FIELDS } from '../generated/settings.ts';
import { Home } from '../store/home.ts';
import { readSettings, writeSetting } from '../store/settings-file.ts';
import { describeField, REFUSED, readField } from '../wire/field.ts';

function fieldFor(key: string): (typeof SETTINGS_FIELDS)[number] {
  const field = SETTINGS_FIELDS.find((each) => each.key === key);
  if (!field) throw new Error(`There is no setting ${JSON.stringify(key)}. twinpet config get lists them.`);
  return field;
}

export function getSetting(key?: string): void {
  const settings = readSettings(Home.usual());
  if (key !== undefined) console.log(printable(String(settings[fieldFor(key).name])));
  else for (const field of SETTINGS_FIELDS) console.log(`${field.key} = ${printable(String(settings[field.name]))}`);
}

export function setSetting(key: string, text: string): void {
  const field = fieldFor(key);
  const isLiteral = field.kind !== 'text' && /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text);
  const value: unknown = isLiteral ? JSON.parse(text) : text.normalize();
  if (key === 'character') findCharacter(Home.usual(), text);
  if (readField(value, field) === REFUSED) throw new Error(`${key} takes ${describeField(field)}.`);
  writeSetting(Home.usual(), key, value);
}
