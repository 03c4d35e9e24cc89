import { expect, test } from 'vitest';
import { numberText } from './number-text.ts';

test.each([
  [0, 0, '0'],
  [50, 2, '0.50'],
  [-5, 2, '-0.05'],
  [-1_224_194, 4, '-122.4194'],
  [2_147_483_647, 0, '2147483647'],
])('%i with %i decimals is %s', (value, decimals, text) => {
  expect(numberText(value, decimals).toString()).toBe(text);
});
