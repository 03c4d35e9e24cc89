import { expect, test } from 'vitest';
import { z } from 'zod';
import { scratchFolder } from '../testing/commands.ts';
import { Home } from './home.ts';
import { readJson, removeJson, writeJson } from './json-file.ts';
import { forgetPairing, readPairing } from './pairing-file.ts';
import { readParkedAt, writeParkedAt } from './place-file.ts';
import { readSettings, writeSetting } from './settings-file.ts';

const schema = z.object({ hats: z.int() });

test('a file is written with its version, and read without it', () => {
  const home = new Home(scratchFolder());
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
  const home = new Home(scratchFolder());
  const newer = '\uFEFF{"version": 2, "hats": []}\r\n';
  home.write(name, newer);
  expect(() => use(home)).toThrow(`${home.pathOf(name)} is from a newer release, and is left as it is.`);
  expect(String(home.read(name))).toBe(newer);
});
