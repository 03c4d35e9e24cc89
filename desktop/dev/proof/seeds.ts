import { createHash } from 'node:crypto';
import { begin } from './cast.ts';
import { ALL_FAULTS, causeFaults, endFaults } from './faults.ts';
import { HABITS } from './habits.ts';
import { disagreement } from './progress.ts';
import { tallyOf } from './tally.ts';
import type { VirtualSystem } from './virtual-system.ts';
import { World } from './world.ts';

interface Verdict {
  failures: string[];
  /** What happened, line by line. */
  story: string[];
  /** Of all that the device printed, which a second run of the seed must match. */
  digest: string;
  counts: Record<string, number>;
}

async function runSeed(system: VirtualSystem, seed: number): Promise<Verdict> {
  const world = new World(system, seed);
  const { dice, bench, wires } = world;
  const [story, printed] = [[] as string[], createHash('sha256')];
  world.on('note', (what) => story.push(`${String(world.nowMs).padStart(6)}  ${what}`));
  world.on('line', (line) => printed.update(line));
  bench.hasWifi = dice.chance(85);
  world.note(`there is ${bench.hasWifi ? '' : 'no '}Wi-Fi, and ${world.hasWindow ? 'a' : 'no'} window`);
  world.plug(!bench.hasWifi || dice.chance(30));
  const { agents, safety } = begin(world, dice.roll(1, 4), dice.pick(HABITS));
  void causeFaults(world, ALL_FAULTS);

  const failures: string[] = [];
  try {
    await world.run(dice.roll(1000, 9000));
    endFaults(world);
    failures.push(...(await disagreement(world, agents, safety)));
    await safety.audit();
  } catch (error) {
    failures.push(`at ${world.nowMs} ms, ${(error as Error).stack}`);
  }
  await world.end();
  const counts = { ...safety.counts, ...wires.counts };
  return { failures: [...safety.breaches, ...failures], story, digest: printed.digest('hex'), counts };
}

/** Says whether all held. With one seed, it tells the whole story. */
export async function proveSeeds(system: VirtualSystem, first: number, last: number): Promise<boolean> {
  const totals: Record<string, number> = {};
  let failed = 0;
  for (let seed = first; seed <= last; seed++) {
    const { failures, story, digest, counts } = await runSeed(system, seed);
    if (seed % 100 === 0 && digest !== (await runSeed(system, seed)).digest)
      failures.push('a second run went another way');
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
    if (first === last) console.log(story.join('\n'));
    if (seed % 1000 === 0 && seed < last) console.log(`Up to seed ${seed}: ${failed} failed.`);
    if (failures.length === 0) continue;
    failed++;
    console.log(`Seed ${seed} FAILED:\n  ${failures.join('\n  ')}\n  Run it alone: npm run proof -- seeds ${seed}`);
  }
  console.log(`Seeds ${first} to ${last}: ${failed} failed. They had ${tallyOf(totals)}.`);
  // Nothing goes wrong in a world where nothing happens.
  const isIdle = last - first >= 100 && Object.values(totals).some((count) => count < (last - first) / 20);
  if (isIdle) console.log('FAILED: that is too little to prove anything.');
  return failed === 0 && !isIdle;
}
