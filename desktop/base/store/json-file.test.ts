import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { scratchHome } from '../../dev/testing/commands.ts';
import { forgetPairing, readPairing } from '../../device/pairing-file.ts';
import { readSettings, writeSetting } from '../../features/settings/settings-file.ts';
import { readParkedAt, writeParkedAt } from '../../pet/place-file.ts';
import { readJson, removeJson, writeJson } from './json-file.ts';

const schema = z.object({ hats: z.int() });

test('a file is written with its version, and read without it', () => {
  const home = scratchHome();
  writeJson(home, 'hats.json', { hats: 2 });
  expect(JSON.parse(String(home.read('hats.json')))).toEqual({ version: 1, hats: 2 });
  expect(readJson(home, 'hats.json', schema)).toEqual({ hats: 2 });
  removeJson(home, 'hats.json');
  expect(readJson(home, 'hats.json', schema)).toBeUndefined();
});

test.each([
  ['pairing.json', readPairing],
  ['pairing.json', forgetPairing],
  ['place.json', readParkedAt],
  ['place.json', (home) => writeParkedAt(home, undefined)],
  ['settings.json', readSettings],
  ['settings.json', (home) => writeSetting(home, 'size', 2)],
])('%s from a newer release is named and left as it is, even with a byte order mark (%#)', (name, use) => {
  const home = scratchHome();
  const newer = '\uFEFF{"version": 2, "hats": []}\r\n';
  home.write(name, newer);
  expect(() => use(home)).toThrow(`${home.pathOf(name)} is from a newer release, and is left as it is.`);
  expect(String(home.read(name))).toBe(newer);
});

test.each([
  [
    'settings.json',
    readSettings,
    '{\r\n  "size": 2,\r\n  // big\r\n}',
    'is not valid JSON (line 3: comments are not allowed)',
  ],
  ['settings.json', readSettings, '{\n"size": 2\n"sound": false}', 'is not valid JSON (line 3: comma expected)'],
  ['settings.json', readSettings, Buffer.from('\uFEFF{}', 'utf16le'), 'is not valid JSON (it is not saved as UTF-8)'],
  ['pairing.json', readPairing, '{\n/* mine */}', 'is damaged (line 2: comments are not allowed)'],
])('a fault in %s is named with its line (%#)', (name, read, content, cause) => {
  const home = scratchHome();
  home.write(name, content);
  expect(() => read(home)).toThrow(`Cannot use ${home.pathOf(name)}: it ${cause}.`);
});

test.each([
  ['settings.json', readSettings],
  ['pairing.json', readPairing],
])('a folder in place of %s is named', (name, read) => {
  const home = scratchHome();
  mkdirSync(home.pathOf(name));
  expect(() => read(home)).toThrow(`Cannot read ${home.pathOf(name)} (EISDIR). It is a folder`);
});
