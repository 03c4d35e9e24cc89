/** A way to make something, and how often to try it. It gives nothing where it cannot be used. */
export type Way<T> = [weight: number, make: () => T | undefined | false];

/** Random choices that a seed decides. */
export class Dice {
  constructor(private state: number) {}

  /** From 0 up to, but not including, 1. */
  private next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    const once = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  several<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }

  /** Tries the ways in a random order until one gives something. */
  attempt<T>(...ways: Way<T>[]): T | undefined {
    const left = ways.filter(([weight]) => weight > 0);
    while (left.length > 0) {
      let rest = this.next() * left.reduce((sum, [weight]) => sum + weight, 0);
      let index = 0;
      for (; index < left.length - 1 && rest >= left[index][0]; index++) rest -= left[index][0];
      const made = left.splice(index, 1)[0][1]();
      if (made !== undefined && made !== false) return made;
    }
    return undefined;
  }

  /** The same, where one of the ways always gives something. */
  choose<T>(...ways: Way<T>[]): T {
    const made = this.attempt(...ways);
    if (made === undefined) throw new Error('None of the ways gave anything');
    return made;
  }
}
