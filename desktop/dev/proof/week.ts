import { readdirSync, statSync } from 'node:fs';
import type { Agent } from './agent.ts';
import { begin } from './cast.ts';
import { causeFaults, endFaults, WIRE_FAULTS } from './faults.ts';
import { MIXED_HABITS } from './habits.ts';
import { liveHeap } from './live-heap.ts';
import { disagreement } from './progress.ts';
import { tallyOf } from './tally.ts';
import type { VirtualSystem } from './virtual-system.ts';
import { World } from './world.ts';

export const HOUR_SECONDS = 3600;
const DAYS = 7;
/** By its end, whatever is kept up to a limit has reached it. */
const SETTLED_DAY = 3;
/** So that the desktop soon remembers as many sessions as it ever will. */
const SHORT_SESSIONS_AN_HOUR = 10;

/** How much each may grow between the settled day and the last. */
const MOST_GROWTH = {
  'desktop heap': 128 * 1024,
  'desktop files': 512,
  'device memory': 0,
  'device records': 64,
};

type Usage = Record<keyof typeof MOST_GROWTH, number>;

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, each) => total + each, 0);

function usageIn({ bench, home }: World, heap: Map<string, number>): Usage {
  const files = readdirSync(home.folder, { recursive: true, encoding: 'utf8' });
  return {
    'desktop heap': sum(heap.values()),
    'desktop files': sum(files.map((name) => statSync(home.pathOf(name)).size)),
    'device memory': bench.device.memoryBytes,
    'device records': sum([...bench.records.values()].map(({ length }) => length)),
  };
}

function mostGrown(before: Map<string, number>, after: Map<string, number>): Record<string, number> {
  const growth = [...after].map(([kind, bytes]) => [kind, bytes - (before.get(kind) ?? 0)] as const);
  return Object.fromEntries(growth.sort(([, a], [, b]) => b - a).slice(0, 5));
}

/** Each hour has so many seconds of hard use, and the rest of it passes in one step. */
async function liveDays(world: World, agent: Agent, days: number, busySeconds: number): Promise<void> {
  for (let hour = 0; hour < days * 24; hour++) {
    await world.step((HOUR_SECONDS - busySeconds) * 1000);
    await world.run(busySeconds * 1000);
    for (let count = 0; count < SHORT_SESSIONS_AN_HOUR; count++) agent.dropIn();
    await world.step(0);
    world.computer?.desktop.notices.sessions.dismiss();
  }
}

/** Neither body restarts. Says whether all held. */
export async function proveWeek(system: VirtualSystem, busySeconds: number): Promise<boolean> {
  const world = new World(system, 1);
  const { agents, safety } = begin(world, 4, MIXED_HABITS);
  void causeFaults(world, WIRE_FAULTS);
  await liveDays(world, agents[0], SETTLED_DAY, busySeconds);
  const earlyHeap = await liveHeap();
  const early = usageIn(world, earlyHeap);
  await liveDays(world, agents[0], DAYS - SETTLED_DAY, busySeconds);
  const lateHeap = await liveHeap();
  const late = usageIn(world, lateHeap);

  endFaults(world);
  const failures = await disagreement(world, agents, safety);
  await safety.audit();
  await world.end();
  failures.push(...safety.breaches);
  for (const [what, most] of Object.entries(MOST_GROWTH) as [keyof Usage, number][]) {
    const growth = late[what] - early[what];
    if (growth > most) failures.push(`${what} grew by ${growth} bytes, and may by ${most}`);
  }
  console.table({ [`bytes on day ${SETTLED_DAY}`]: early, [`on day ${DAYS}`]: late });
  console.log(`What grew most in the heap: ${tallyOf(mostGrown(earlyHeap, lateHeap))}.`);
  console.log(`The week had ${tallyOf({ ...safety.counts, ...world.wires.counts })}.`);
  console.log(failures.length > 0 ? `FAILED:\n  ${failures.join('\n  ')}` : 'Memory is flat on both platforms.');
  return failures.length === 0;
}
