import { expect, it } from 'vitest';
import { Text } from '../runtime/text.ts';
import { appendHexNumber, hexNumberAt } from './hex-list.ts';

it('writes the released digits: little-endian, lowercase, and in two’s complement', () => {
  const hex = new Text(14);
  appendHexNumber(hex, 0x7abc09ef);
  appendHexNumber(hex, -70, 2);
  appendHexNumber(hex, 5, 1);
  expect(hex.toString()).toBe('ef09bc7abaff05');
});

it.each([
  ['00ef09bc7a', 0x7abc09ef],
  ['00ffffffff', 0x7fffffff],
  ['00ef09bc7', 0],
  ['00EF09BC7A', 0],
  ['00ef09蟹c', 0],
  ['', 0],
])('reads the number after the first byte of "%s" as %i', (hex, expected) => {
  expect(hexNumberAt(hex, 1)).toBe(expected);
});
