import type { z } from 'zod';
import { printable } from './names.ts';

const MOST_SHOWN = 100;

/** Gathers what is wrong with a pack, so that its author hears of everything at once. */
export class Faults {
  private readonly found = new Set<string>();

  constructor(private readonly heading: string) {}

  add(fault: string): undefined {
    this.found.add(printable(fault));
  }

  /** The result of a step, or nothing if it throws. */
  async attempt<T>(step: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      return this.add((error as Error).message);
    }
  }

  /** The value if it fits the schema. `where` is its path in the manifest. */
  parse<T>(schema: z.ZodType<T>, value: unknown, where = ''): T | undefined {
    const { data, error } = schema.safeParse(value, { reportInput: true });
    for (const { path, message, input } of error?.issues ?? []) {
      const place = [where, ...path.map(String)].filter(Boolean).join('.') || 'the manifest';
      this.add(input === undefined ? `${place} is missing` : `${place}: ${message.replace(/^Invalid \w+: /, '')}`);
    }
    return data;
  }

  /** Every fault so far, as one error. */
  refusal(): Error {
    const heading = printable(this.heading);
    const faults = [...this.found];
    if (faults.length === 1) return new Error(`${heading}: ${faults[0]}.`);
    const lines = faults.slice(0, MOST_SHOWN).map((fault) => `\n  - ${fault}`);
    if (faults.length > MOST_SHOWN) lines.push(`\n  and ${faults.length - MOST_SHOWN} more`);
    return new Error(`${heading}. Correct these ${faults.length} faults:${lines.join('')}`);
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw this.refusal();
  }
}
