import { readdirSync, statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { getHeapSpaceStatistics } from 'node:v8';
import { collectGarbage } from '../bench/heap.ts';
import { begin } from './cast.ts';
import { causeFaults, endFaults, WIRE_FAULTS } from './faults.ts';
import { disagreement } from './progress.ts';
import { tallyOf } from './tally.ts';
import type { VirtualSystem } from './virtual-system.ts';
import { World } from './world.ts';

export const HOUR_SECONDS = 3600;
const DAYS = 7;
/** By its end, whatever is kept up to a limit has reached it, and the hot code is compiled. */
const SETTLED_DAY = 3;
/** So that the desktop soon remembers as many sessions as it ever will. */
const SHORT_SESSIONS_AN_HOUR = 10;

/** How much each may grow between the settled day and the last. */
const MOST_GROWTH = {
  'desktop heap': 256 * 1024,
  'desktop buffers': 32 * 1024,
  'desktop timers': 8,
  'desktop files': 512,
  'device memory': 0,
  'device records': 64,
};

type Usage = Record<keyof typeof MOST_GROWTH, number>;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

async function usageIn({ system, bench, home }: World): Promise<Usage> {
  // Buffers are freed only some time after they have been collected.
  collectGarbage();
  await setImmediate();
  collectGarbage();
  const data = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.includes('code'));
  return {
    'desktop heap': sum(data.map(({ space_used_size }) => space_used_size)),
    'desktop buffers': process.memoryUsage().arrayBuffers,
    'desktop timers': system.timers.length,
    'desktop files': sum(
      readdirSync(home.folder, { recursive: true }).map((name) => statSync(home.pathOf(`${name}`)).size),
    ),
    'device memory': bench.device.memoryBytes,
    'device records': sum([...bench.records.values()].map(({ length }) => length)),
  };
}

/** Neither body restarts. Each hour has so many seconds of hard use, and the rest of it passes in one step. */
export async function proveWeek(
  system: VirtualSystem,
  firmware: WebAssembly.Module,
  busySeconds: number,
): Promise<boolean> {
  const world = new World(system, firmware, 1);
  const { agents, safety } = begin(world, 4);
  void causeFaults(world, WIRE_FAULTS);

  const days: Record<string, Usage> = {};
  for (let day = 1; day <= DAYS; day++) {
    for (let hour = 0; hour < 24; hour++) {
      await world.step((HOUR_SECONDS - busySeconds) * 1000);
      await world.run(busySeconds * 1000);
      for (let count = 0; count < SHORT_SESSIONS_AN_HOUR; count++) agents[0].dropIn();
      world.computer?.desktop.notices.sessions.dismiss();
    }
    await world.step(0);
    days[`day ${day}`] = await usageIn(world);
  }
  endFaults(world);
  const failures = await disagreement(world, agents, safety);
  safety.audit();
  await world.end();

  for (const [what, most] of Object.entries(MOST_GROWTH) as [keyof Usage, number][]) {
    const growth = days[`day ${DAYS}`][what] - days[`day ${SETTLED_DAY}`][what];
    if (growth > most) failures.push(`${what} grew by ${growth} after day ${SETTLED_DAY}, and may by ${most}`);
  }
  failures.push(...safety.breaches);
  console.table(days);
  console.log(`The week had ${tallyOf({ ...safety.counts, ...world.wires.counts })}.`);
  console.log(failures.length > 0 ? `FAILED:\n  ${failures.join('\n  ')}` : 'Memory is flat on both bodies.');
  return failures.length === 0;
}
