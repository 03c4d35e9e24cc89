import { isDeepStrictEqual } from 'node:util';
import type { Agent } from './agent.ts';
import type { Computer } from './computer.ts';
import { COUNTED, type Counts, countsIn, Restarts } from './restarts.ts';
import type { World } from './world.ts';

/** Watches for what must never happen, whatever the faults. */
export class Safety {
  readonly breaches: string[] = [];
  readonly counts = { answers: 0, events: 0, connections: 0, kills: 0, 'restarts under a waiting agent': 0 };
  /** The events that this connection has been given, and that the device has yet to apply. */
  undelivered: string[] = [];
  private readonly restarts: Restarts;

  constructor(
    private readonly world: World,
    private readonly agents: Agent[],
  ) {
    this.restarts = new Restarts(world, this.counts, (what) => this.breach(what));
    world.on('started', (computer) => this.watch(computer)).on('line', (line) => this.hearDevice(line));
    for (const agent of agents) {
      agent.onAnswers = ({ command, given }, answers) => {
        this.counts.answers++;
        world.note(`${command}: ${answers}`);
        if (answers.length > 1) this.breach(`${command} was answered twice`);
        if (!given.has(answers[0])) this.breach(`${command} got ${answers[0]}, which no key or click gave it`);
      };
    }
  }

  /** Whether each hook has been counted exactly once, but for what a kill may lose. */
  audit(): void {
    const { computer } = this.world;
    const counted = computer && countsIn(computer);
    const earned = (key: keyof Counts): number => this.agents.reduce((sum, { earned }) => sum + earned[key], 0);
    const due = Object.fromEntries(COUNTED.map((key) => [key, earned(key) - this.restarts.lost[key]]));
    if (!isDeepStrictEqual(counted, due))
      this.breach(`the ledger has ${JSON.stringify(counted)}, but the agents earned ${JSON.stringify(due)}`);
  }

  private breach(what: string): void {
    this.breaches.push(`at ${this.world.nowMs} ms, ${what}`);
    this.world.note(`BREACH: ${what}`);
  }

  private watch({ desktop: { loop, keeper } }: Computer): void {
    const { source } = loop.pet;
    const { onCommand } = source;
    const link = keeper.petSync?.link;
    link?.on('connected', () => {
      this.world.note('the desktop has connected');
      this.counts.connections++;
      this.undelivered = [];
    });
    source.onCommand = (command) => {
      const [kind, record] = command;
      if (kind === 'event' && link?.connection) this.undelivered.push(`${record.event} ${record.session}`);
      onCommand?.(command);
    };
  }

  /** Its trace tells each event that it applies. A pat is its own. */
  private hearDevice(line: string): void {
    if (/^link: (alone|connected)/.test(line)) this.world.note(`device: ${line}`);
    if (!line.startsWith('{"msg":"trace"')) return;
    const { event, session } = JSON.parse(line);
    if (!event || event === 'pet') return;
    this.counts.events++;
    const [applied, due] = [`${event} ${session}`, this.undelivered.shift()];
    if (applied !== due) this.breach(`the device applied "${applied}" where ${due ? `"${due}"` : 'nothing'} was due`);
  }
}
