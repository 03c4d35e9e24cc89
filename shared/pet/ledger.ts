import { List } from '../runtime/list.ts';
import { experienceFor, MAX_MEMORIES, type Tally, TITLE_RULES, TITLES, type Title } from '../spec/growth.ts';

/** Something worth remembering, with its time in minutes since 1970. */
export type Memory =
  | { kind: 'task'; minute: number; count: number }
  | { kind: 'failure'; minute: number }
  | { kind: 'level'; minute: number; level: number }
  | { kind: 'title'; minute: number; title: Title };

export interface Ledger {
  experience: number;
  level: number;
  tallies: Record<Tally, number>;
  /** Company that does not yet make a whole minute. */
  companyMs: number;
  /** In the order that they were earned. */
  titles: List<Title, typeof MAX_TITLES>;
  /** The latest, oldest first. */
  memories: List<Memory, typeof MAX_MEMORIES>;
}

const MAX_TITLES = TITLES.length;

/** Counts stop here, centuries away, so that none can overflow. */
const MOST_COUNTED = 1_000_000_000;

export function newLedger(): Ledger {
  return {
    experience: 0,
    level: 1,
    tallies: { tasks: 0, sessions: 0, failures: 0, companyMinutes: 0 },
    companyMs: 0,
    titles: new List(MAX_TITLES),
    memories: new List(MAX_MEMORIES),
  };
}

export function earn(ledger: Ledger, experience: number): void {
  ledger.experience = Math.min(ledger.experience + experience, MOST_COUNTED);
}

export function countOne(ledger: Ledger, tally: Tally): void {
  ledger.tallies[tally] = Math.min(ledger.tallies[tally] + 1, MOST_COUNTED);
}

export function remember(ledger: Ledger, memory: Memory): void {
  if (ledger.memories.isFull()) ledger.memories.removeAt(0);
  ledger.memories.push(memory);
}

/** Awards the levels and titles that are due, and says whether there were any. */
export function promote(ledger: Ledger, minute: number): boolean {
  let promoted = false;
  while (ledger.experience >= experienceFor(ledger.level + 1)) {
    ledger.level++;
    remember(ledger, { kind: 'level', minute, level: ledger.level });
    promoted = true;
  }
  for (const title of TITLES) {
    const rule = TITLE_RULES[title];
    if (ledger.tallies[rule.tally] < rule.reaches || ledger.titles.includes(title)) continue;
    ledger.titles.push(title);
    remember(ledger, { kind: 'title', minute, title });
    promoted = true;
  }
  return promoted;
}
