import type { z } from 'zod';
import { STAND_IN_FOR, type State } from '../../../shared/spec/states.ts';
import { printable } from '../../base/printable.ts';
import { type Phrase, phraseOf, TranslatedError } from '../../base/translated-error.ts';
import { issueInChinese, MANIFEST_FAULTS } from './fault-words.ts';

const MOST_SHOWN = 100;

/** Gathers what is wrong with a pack or a character, so that its author hears of everything at once. */
export class Faults {
  /** By their English. */
  private readonly found = new Map<string, Phrase>();
  /** By the part that a character can do without. */
  private readonly spares = new Map<string, Faults>();

  get isEmpty(): boolean {
    return this.found.size === 0;
  }

  add({ en, zh }: Phrase): undefined {
    this.found.set(en, { en: printable(en), zh: printable(zh) });
  }

  addAll({ found }: Faults): void {
    for (const [key, fault] of found) this.found.set(key, fault);
  }

  /** The result of a step, or nothing if it throws. */
  async attempt<T>(step: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      return this.add(phraseOf(error as Error));
    }
  }

  /** The value if it fits the schema. `where` is its path in the manifest. */
  parse<T>(schema: z.ZodType<T>, value: unknown, where = ''): T | undefined {
    const { data, error } = schema.safeParse(value, { reportInput: true });
    for (const issue of error?.issues ?? []) {
      const { path, message, input } = issue;
      const place = [where, ...path.map(String)].filter(Boolean).join('.');
      const en = `${place || 'the manifest'}: ${message.replace(/^Invalid \w+: /, '')}`;
      this.add(
        input === undefined
          ? MANIFEST_FAULTS.missing(place)
          : { en, zh: `${place || '清单'}：${issueInChinese(issue)}` },
      );
    }
    return data;
  }

  /** Where the faults of a character's state go. Those of one that has a stand-in only leave that state out. */
  about(state: State): Faults {
    return STAND_IN_FOR[state] === state ? this : this.ofSpare(state);
  }

  /** Notes a part of a character that nothing shows. */
  passOver(part: string): void {
    this.ofSpare(part).add(MANIFEST_FAULTS.unused);
  }

  /** Each part that a character does without, and why. */
  leftOut(): Phrase[] {
    return [...this.spares].slice(0, MOST_SHOWN).flatMap(([part, { found }]) => {
      const [first] = found.values();
      return first ? [{ en: `${printable(part)}: ${first.en}`, zh: `${printable(part)}：${first.zh}` }] : [];
    });
  }

  /** Every fault so far, as one error. */
  refusal(subject: string): Error {
    const name = printable(subject);
    const all = [...this.found.values()];
    if (all.length === 1)
      return new TranslatedError({ en: `Cannot use ${name}: ${all[0].en}.`, zh: `无法使用 ${name}：${all[0].zh}。` });
    const more = all.length - MOST_SHOWN;
    const list = (language: keyof Phrase, rest: string): string =>
      [...all.slice(0, MOST_SHOWN).map((fault) => `\n  - ${fault[language]}`), more > 0 ? `\n  ${rest}` : ''].join('');
    return new TranslatedError({
      en: `Cannot use ${name}. Correct these ${all.length} faults:${list('en', `and ${more} more`)}`,
      zh: `无法使用 ${name}。请修正这 ${all.length} 处问题：${list('zh', `另有 ${more} 处`)}`,
    });
  }

  private ofSpare(part: string): Faults {
    const faults = this.spares.get(part) ?? new Faults();
    this.spares.set(part, faults);
    return faults;
  }
}

/** Makes a sentence of one fault. */
export function refusalOf(subject: string, fault: Phrase): Error {
  const faults = new Faults();
  faults.add(fault);
  return faults.refusal(subject);
}
