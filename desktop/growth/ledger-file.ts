import { renameSync } from 'node:fs';
import { z } from 'zod';
import { type Ledger, newLedger } from '../../shared/pet/ledger.ts';
import { MAX_MEMORIES, TITLES } from '../../shared/spec/growth.ts';
import type { Home } from '../store/home.ts';
import { readJson } from '../store/json-file.ts';
import { orWarn } from '../store/or-warn.ts';

const FILE = 'ledger.json';
const VERSION = 1;
/** A burst of events is written this often. */
const SAVE_EVERY_MS = 1000;

const count = z.int().min(0).max(1_000_000_000);
const title = z.enum(TITLES);
const memory = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('task'), minute: count, count }),
  z.object({ kind: z.literal('failure'), minute: count }),
  z.object({ kind: z.literal('level'), minute: count, level: count }),
  z.object({ kind: z.literal('title'), minute: count, title }),
]);
const schema = z.object({
  version: z.literal(VERSION),
  experience: count,
  level: count.min(1),
  tallies: z.object({ tasks: count, sessions: count, failures: count, companyMinutes: count }),
  companyMs: count,
  titles: z.array(title).refine((titles) => new Set(titles).size === titles.length),
  memories: z.array(memory).max(MAX_MEMORIES),
});
const newer = z.object({ version: z.number().gt(VERSION) });

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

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
      const { version: _, titles, memories, ...counts } = stored;
      Object.assign(this.ledger, counts);
      for (const each of titles) this.ledger.titles.push(each);
      for (const each of memories) this.ledger.memories.push(each);
    } catch {
      this.isWritable = orWarn(() => this.setAside()) ?? false;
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
    }, SAVE_EVERY_MS).unref();
  }

  flush(): void {
    const { ledger } = this;
    const stored = { version: VERSION, ...ledger, titles: [...ledger.titles], memories: [...ledger.memories] };
    if (this.isDirty && this.isWritable) orWarn(() => this.home.write(FILE, `${JSON.stringify(stored, null, 2)}\n`));
    this.isDirty = false;
  }

  /** Says whether the way is clear for a new ledger. */
  private setAside(): boolean {
    const path = this.home.pathOf(FILE);
    if (attempt(() => readJson(this.home, FILE, newer))) {
      console.error(`${path} is from a newer release, and is left as it is. This run's growth is not saved.`);
      return false;
    }
    const aside = this.home.pathOf(`ledger.damaged-${Date.now()}.json`);
    renameSync(path, aside);
    console.error(`${path} is damaged. It is kept as ${aside}, and a new ledger begins.`);
    return true;
  }
}
