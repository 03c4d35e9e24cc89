import { expect, test } from 'vitest';
import { addressText, parseAddress } from './wifi.ts';

test.each(['0.0.0.0', '192.0.2.7', '255.255.255.255'])('%s is read and written back', (text) => {
  expect(addressText(parseAddress(text)).toString()).toBe(text);
});

test.each(['', '1.2.3', '1.2.3.', '.1.2.3', '1..2.3', '1.2.3.4.5', '1.2.3.256', '1.2.3.4 ', 'pet.local'])(
  '%j is no address',
  (text) => expect(parseAddress(text)).toBeUndefined(),
);
