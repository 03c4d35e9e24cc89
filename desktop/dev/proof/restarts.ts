import { SAVE_SESSIONS_AFTER_MS } from '../../features/agents/sessions/sessions-file.ts';
import { SAVE_LEDGER_EVERY_MS } from '../../features/growth/ledger-file.ts';
import type { Computer } from './computer.ts';
import { TICK_MS, type World } from './world.ts';

export const COUNTED = ['experience', 'tasks', 'sessions', 'failures'] as const;
export type Counts = Record<(typeof COUNTED)[number], number>;

export function countsIn({ desktop }: Computer): Counts {
  const { experience, tallies } = desktop.notices.growth.ledger;
  return { experience, tasks: tallies.tasks, sessions: tallies.sessions, failures: tallies.failures };
}

/** What the desktop knew at one moment. */
interface Moment {
  atMs: number;
  counts: Counts;
  sessions: string;
}

/** A desktop that has quit starts again with all that it knew. One that was killed may lack only its last moments. */
export class Restarts {
  /** What kills have taken from the ledger. */
  readonly lost: Counts = { experience: 0, tasks: 0, sessions: 0, failures: 0 };
  private moments: Moment[] = [];
  private wasKilled = false;

  constructor(
    private readonly world: World,
    private readonly tally: { kills: number; 'restarts under a waiting agent': number },
    private readonly breach: (what: string) => void,
  ) {
    world.on('step', () => {
      if (world.computer) this.moments = [...this.within(SAVE_LEDGER_EVERY_MS), this.momentOf(world.computer)];
    });
    world.on('stopped', (wasKilled) => {
      this.wasKilled = wasKilled;
      if (wasKilled) tally.kills++;
    });
    world.on('started', (computer) => this.compare(this.momentOf(computer)));
  }

  private momentOf(computer: Computer): Moment {
    const rows = computer.desktop.notices.sessions.list();
    const sessions = rows.map(({ id, name, status, unseen }) => `${id} as ${name}: ${unseen ?? status}`).join(', ');
    return { atMs: this.world.nowMs, counts: countsIn(computer), sessions };
  }

  private within(ms: number): Moment[] {
    const lastMs = this.moments.at(-1)?.atMs ?? 0;
    return this.moments.filter(({ atMs }) => lastMs - atMs <= ms + TICK_MS);
  }

  private compare(now: Moment): void {
    const last = this.moments.at(-1);
    const mayBe = (ms: number): Moment[] => (this.wasKilled ? this.within(ms) : this.moments.slice(-1));
    if (last) {
      if (!mayBe(SAVE_SESSIONS_AFTER_MS).some(({ sessions }) => sessions === now.sessions))
        this.breach(`the desktop started with [${now.sessions}], having stopped with [${last.sessions}]`);
      const [oldest] = mayBe(SAVE_LEDGER_EVERY_MS);
      for (const key of COUNTED) {
        if (now.counts[key] < oldest.counts[key] || now.counts[key] > last.counts[key])
          this.breach(`the desktop started with ${now.counts[key]} ${key}, having stopped with ${last.counts[key]}`);
        this.lost[key] += last.counts[key] - now.counts[key];
      }
      if (now.sessions.includes('waiting')) this.tally['restarts under a waiting agent']++;
    }
    this.moments = [now];
  }
}
