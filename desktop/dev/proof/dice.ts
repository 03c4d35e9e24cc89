import { chance, type Random, roll, scramble } from '../../../shared/pet/random.ts';

export class Dice {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = { counter: scramble(seed) };
  }

  roll(least: number, most: number): number {
    return roll(this.random, least, most);
  }

  chance(percent: number): boolean {
    return chance(this.random, percent);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.roll(0, choices.length - 1)];
  }
}
