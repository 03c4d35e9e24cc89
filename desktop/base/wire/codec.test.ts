import { describe, expect, test } from 'vitest';
import { EXAMPLE_BEACON } from '../../dev/testing/packets.ts';
import { BEACON_LONGEST_BYTES, decodeBeacon, encodeBeacon } from '../../generated/beacon.ts';
import { decodePieceMessage } from '../../generated/piece-message.ts';
import { decodeSettings } from '../../generated/settings.ts';

const decode = (text) => decodeBeacon(Buffer.from(text));
const withKeys = (keys) => decode(`{"s":0,"f":0,"m":"CHAT",${keys}}`);

describe('the beacon', () => {
  test("ClawPuter's packet is read, and written again byte for byte", () => {
    const { record } = decode(EXAMPLE_BEACON);
    expect(record).toEqual({
      coarse: 'idle',
      frame: 1,
      mode: 'COMPANION',
      x: 50,
      y: 80,
      facing: 'right',
      weather: 'rain',
      temperature: 223,
    });
    expect(encodeBeacon(record)).toBe(EXAMPLE_BEACON);
  });

  test('only s, f and m are needed', () => {
    expect(decode('{"m":"SETUP","f":7,"s":2}').record).toEqual({
      coarse: 'sleep',
      frame: 7,
      mode: 'SETUP',
      weather: 'unknown',
    });
  });

  test('the longest is as long as the generator says, and under 200 bytes', () => {
    const huge = Object.fromEntries(
      'frame x y stateMs device boot sequence steering heartsMs blinkMs'.split(' ').map((name) => [name, 2 ** 31]),
    );
    const longest = encodeBeacon({
      ...huge,
      coarse: 'look',
      mode: 'COMPANION',
      facing: 'left',
      weather: 'unknown',
      temperature: -999,
      state: 'disappointed',
      preview: 'unknown',
    });
    expect(longest).toHaveLength(BEACON_LONGEST_BYTES);
    expect(longest.length).toBeLessThan(200);
  });

  test.each([
    ['"h":3,"rh":60,"new":{"a":[1]}', { coarse: 'idle' }],
    ['"s":99', { coarse: 'idle' }],
    ['"x":7,"y":-0.5', { x: 100, y: 0 }],
    ['"x":1e999,"y":0.505', { x: 100, y: 51 }],
    ['"t":-0.4,"w":7', { temperature: -4, weather: 'thunder' }],
    ['"w":12', { weather: 'unknown' }],
    ['"z":"[[[[[[[[[["', { mode: 'CHAT' }],
    ['"z":[[[[[[[]]]]]]]', { mode: 'CHAT' }],
  ])('%s is read as %j', (keys, expected) => {
    expect(withKeys(keys).record).toMatchObject(expected);
  });

  test.each(['"t":null', '"t":-999', '"st":"juggle"'])('%s counts as left out', (keys) => {
    expect(withKeys(keys).record).toEqual({ coarse: 'idle', frame: 0, mode: 'CHAT', weather: 'unknown' });
  });

  test('a packet with a type is foreign, not malformed', () => {
    expect(withKeys('"type":"pixelart"').result).toBe('foreign');
    expect(decode('{"type":"chat","text":"hi"}').result).toBe('foreign');
  });

  test.each([
    ['"s":"0"', '"s" must be one of 0, 1, 2, 3, 4, 5'],
    ['"f":-1', '"f" must be a whole number from 0 to 2147483647'],
    ['"f":1.5', '"f" must be a whole number from 0 to 2147483647'],
    ['"m":null', '"m" must be one of COMPANION, CHAT, SETUP'],
    ['"x":"left"', '"x" must be a number from 0.00 to 1.00'],
    ['"d":2', '"d" must be one of 0, 1'],
    ['"z":[[[[[[[[]]]]]]]]', 'it is nested more than 8 deep'],
    [`"z":"${'a'.repeat(1460)}"`, 'it is longer than 1460 bytes'],
  ])('is malformed when it breaks a rule (%#)', (keys, cause) => {
    expect(withKeys(keys)).toEqual({ result: 'malformed', cause });
  });
});

test.each([
  ['burst.errorMs', 500, 60_000],
  ['burst.disappointedMs', 500, 60_000],
  ['burst.welcomeMs', 500, 60_000],
  ['burst.celebrateMs', 500, 60_000],
  ['sleep.deviceMs', 1000, 86_400_000],
  ['sleep.desktopMs', 1000, 86_400_000],
  ['stroll.minMs', 1000, 3_600_000],
  ['stroll.maxMs', 1000, 3_600_000],
  ['size', 1, 4],
  ['opacity', 20, 100],
])('the setting %s takes %i to %i', (key, least, most) => {
  const results = [least - 1, least, most, most + 1].map(
    (value) => decodeSettings(Buffer.from(`{"${key}":${value}}`)).result,
  );
  expect(results).toEqual(['malformed', 'ok', 'ok', 'malformed']);
});

test('the escapes of a plain text count towards its length, so that the firmware has room to write it again', () => {
  const verdictOn = (hex) => decodePieceMessage(Buffer.from(JSON.stringify({ hex }))).result;
  expect(['a'.repeat(512), '"'.repeat(256), `a${'"'.repeat(256)}`].map(verdictOn)).toEqual(['ok', 'ok', 'malformed']);
});
