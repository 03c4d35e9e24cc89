import { expect, test } from 'vitest';
import { scratchHome } from '../../dev/testing/commands.ts';
import { findSetting } from './all-settings.ts';

function newSettings() {
  const home = scratchHome();
  return { home, get: (key) => findSetting(key).read(home), set: (key, text) => findSetting(key).write(home, text) };
}

test.each([
  ['name', ' Pinchy\n', 'Pinchy'],
  ['name', ' \u3000 ', ''],
  ['size', '3 ', '3'],
  ['weather.forecastUrl', ' http://127.0.0.1:1/v1/forecast ', 'http://127.0.0.1:1/v1/forecast'],
])('%s takes %j as %j', async (key, typed, stored) => {
  const { get, set } = newSettings();
  await set(key, typed);
  expect(get(key)).toBe(stored);
});

test.each([
  ['name', '虾'.repeat(20), 'name has room for at most 16 characters of these 20.'],
  ['name', '🦞'.repeat(13), 'name has room for at most 12 characters of these 13.'],
  ['weather.city', 'x'.repeat(65), 'weather.city has room for at most 64 characters of these 65.'],
])('too long a %s is counted in characters (%#)', async (key, text, en) => {
  await expect(newSettings().set(key, text)).rejects.toMatchObject({ phrase: { en } });
});

test('a shortest rest above the longest is refused, but a file that has one opens and can be changed', async () => {
  const { home, get, set } = newSettings();
  await expect(set('stroll.minMs', '40001')).rejects.toThrow(
    'stroll.minMs (40001) cannot be above stroll.maxMs (40000)',
  );
  await expect(set('stroll.maxMs', '17999')).rejects.toThrow(
    'stroll.minMs (18000) cannot be above stroll.maxMs (17999)',
  );
  expect(home.read('settings.json')).toBeUndefined();

  home.write('settings.json', '{"version":1,"stroll.minMs":60000,"stroll.maxMs":5000}');
  await set('size', '3');
  expect(['size', 'stroll.minMs', 'stroll.maxMs'].map(get)).toEqual(['3', '60000', '5000']);
  await set('stroll.maxMs', '60000');
  expect(get('stroll.maxMs')).toBe('60000');
});
