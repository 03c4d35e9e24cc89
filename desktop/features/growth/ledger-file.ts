import { renameSync } from 'node:fs';
import * as z from 'zod';
import { type Ledger, newLedger } from '../../../shared/pet/ledger.ts';
import { MAX_MEMORIES, TITLES } from '../../../shared/spec/growth.ts';
import type { Home } from '../../base/store/home.ts';
import { NewerFileError, readJson, writeJson } from '../../base/store/json-file.ts';
import { orWarn } from '../../base/store/or-warn.ts';

const FILE = 'ledger.json';
/** A burst of events is written this often. */
export const SAVE_LEDGER_EVERY_MS = 1000;

const count = z.int().min(0).max(1_000_000_000);
const title = z.enum(TITLES);
const memory = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('task'), minute: count, count }),
  z.object({ kind: z.literal('failure'), minute: count }),
  z.object({ kind: z.literal('level'), minute: count, level: count }),
  z.object({ kind: z.literal('title'), minute: count, title }),
]);
const schema = z.object({
  experience: count,
  level: count.min(1),
  tallies: z.object({ tasks: count, sessions: count, failures: count, companyMinutes: count }),
  companyMs: count,
  titles: z.array(title).refine((titles) => new Set(titles).size === titles.length),
  memories: z.array(memory).max(MAX_MEMORIES),
});

/** The ledger on disk. It is replaced whole or not at all, and a file that cannot be read is never written over. */
export class LedgerFile {
  readonly ledger: Ledger = newLedger();
  private isWritable = true;
  private isDirty = false;
  private resting?: NodeJS.Timeout;

  constructor(private readonly home: Home) {
    try {
      const stored = readJson(home, FILE, schema);
      if (!stored) return;
      const { titles, memories, ...counts } = stored;
      Object.assign(this.ledger, counts);
      for (const each of titles) this.ledger.titles.push(each);
      for (const each of memories) this.ledger.memories.push(each);
    } catch (error) {
      this.isWritable = false;
      if (error instanceof NewerFileError) console.error(`${error.message} This run's growth is not saved.`);
      else orWarn(() => this.setAside());
    }
  }

  /** Writes at once, unless it has just done so. */
  save(): void {
    this.isDirty = true;
    if (this.resting) return;
    this.flush();
    this.resting = setTimeout(() => {
      this.resting = undefined;
      if (this.isDirty) this.save();
    }, SAVE_LEDGER_EVERY_MS).unref();
  }

  flush(): void {
    const { ledger } = this;
    const stored = { ...ledger, titles: [...ledger.titles], memories: [...ledger.memories] };
    if (!this.isDirty || !this.isWritable) return;
    orWarn(() => {
      writeJson(this.home, FILE, stored);
      this.isDirty = false;
    });
  }

  /** Clears the way for a new ledger. */
  private setAside(): void {
    const path = this.home.pathOf(FILE);
    const aside = this.home.pathOf(`ledger.damaged-${Date.now()}.json`);
    renameSync(path, aside);
    console.error(`${path} is damaged. It is kept as ${aside}, and a new ledger begins.`);
    this.isWritable = true;
  }
}
