import { wrapAdd, wrapMul } from '../runtime/integer.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import type { Interval } from '../spec/timings.ts';

/** A seeded generator: a counter, stepped by an odd number and then hashed. Any seed is a good one. */
export interface Random {
  counter: number;
}

/** Scrambles a number, so that neighbours give unrelated results. The result is never negative. */
export function scramble(value: number): number {
  const once = wrapMul(value ^ ((value >> 16) & 0xffff), 0x21f0aaad);
  const twice = wrapMul(once ^ ((once >> 15) & 0x1ffff), 0x735a2d97);
  return (twice ^ ((twice >> 15) & 0x1ffff)) & LARGEST_INTEGER;
}

/** A whole number from `least` to `most`, both included. */
export function roll(random: Random, least: number, most: number): number {
  random.counter = wrapAdd(random.counter, 0x61c88647);
  return least + (scramble(random.counter) % (most - least + 1));
}

export function rollMs(random: Random, interval: Interval): number {
  return roll(random, interval.minMs, interval.maxMs);
}

export function chance(random: Random, percent: number): boolean {
  return roll(random, 1, 100) <= percent;
}
