// Writes any value of shared/ as 32-bit words. firmware/probe/flatten.h does the same to the C++ value.
import { List } from '../../../shared/runtime/list.ts';
import { Text } from '../../../shared/runtime/text.ts';

// A million steps ask for the same few hashes and orders again and again.
const hashes = new Map<string, number>();
const orders = new Map<string, { keys: string[]; sorted: string[] }[]>();

function hashOf(word: string): number {
  const known = hashes.get(word);
  if (known !== undefined) return known;
  const hash = Buffer.from(word).reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
  hashes.set(word, hash);
  return hash;
}

function keysByName(value: object): string[] {
  const keys = Object.keys(value);
  const alike = orders.get(keys[0]) ?? [];
  const known = alike.find(
    (order) => order.keys.length === keys.length && order.keys.every((key, at) => key === keys[at]),
  );
  if (known) return known.sorted;
  const sorted = [...keys].sort();
  orders.set(keys[0], [...alike, { keys, sorted }]);
  return sorted;
}

function flattenInto(words: number[], value: unknown): void {
  if (typeof value === 'number') {
    // An overflow must show as a difference, not be wrapped into agreement.
    if (value !== (value | 0)) throw new RangeError(`${value} is not a 32-bit integer`);
    words.push(value);
  } else if (typeof value === 'boolean') words.push(Number(value));
  else if (typeof value === 'string' || value instanceof Text) words.push(hashOf(value.toString()));
  else if (value instanceof List) {
    words.push(value.length);
    for (const item of value) flattenInto(words, item);
  } else if (typeof value === 'object' && value !== null) {
    for (const key of keysByName(value)) flattenInto(words, (value as Record<string, unknown>)[key]);
  }
}

export function flatten(...values: unknown[]): Int32Array {
  const words: number[] = [];
  for (const value of values) flattenInto(words, value);
  return new Int32Array(words);
}
