import type { Pet } from '../../../shared/pet/pet.ts';
import { CONSOLE_SESSION } from '../../../shared/spec/limits.ts';

/** The pet knows a session by a small number, which is lent to a name for as long as the pet remembers it. */
export class SessionNames {
  private readonly numbers = new Map<string, number>();

  constructor(private readonly pet: Pet) {}

  /** Nothing if every number is taken. */
  numberOf(name: string): number | undefined {
    const remembered = new Set(Array.from(this.pet.sessions, ({ id }) => id));
    for (const [each, number] of this.numbers) if (!remembered.has(number)) this.numbers.delete(each);
    let number = this.numbers.get(name) ?? 0;
    while (!this.numbers.has(name) && remembered.has(number)) number++;
    if (number >= CONSOLE_SESSION) return undefined;
    this.numbers.set(name, number);
    return number;
  }
}
