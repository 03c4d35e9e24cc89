import type { Direction } from '../testing/two-ends.ts';
import type { World } from './world.ts';

const DIRECTIONS: Direction[] = ['toDevice', 'toDesktop'];

type Fault = (world: World) => void | Promise<void>;

function badAir(world: World): void {
  const { dice, wires } = world;
  wires.air = {
    lossPercent: dice.pick([0, 10, 30, 50]),
    copyPercent: dice.pick([0, 10, 40]),
    mostDelayMs: dice.pick([0, 40, 300, 1500]),
    cut: [],
  };
  world.note(`the air is ${JSON.stringify(wires.air)}`);
}

/** Some are longer than the silence after which each platform gives the other up. */
async function partition(world: World): Promise<void> {
  const { dice, wires } = world;
  const cut = dice.pick([['toDevice'], ['toDesktop'], DIRECTIONS] as Direction[][]);
  wires.air = { ...wires.air, cut };
  wires.cableCut = dice.chance(60) ? cut[0] : undefined;
  world.note(`partition: the air is cut ${cut}, and the cable ${wires.cableCut ?? 'is not'}`);
  await world.pause(100, 4000);
  wires.air = { ...wires.air, cut: [] };
  wires.cableCut = undefined;
  world.note('the partition is over');
}

function moveCable(world: World): void {
  world.plug(!world.wires.isPlugged);
}

async function rebootDevice(world: World): Promise<void> {
  world.setDevicePower(false);
  await world.pause(10, 800);
  world.setDevicePower(true);
}

async function restartDesktop(world: World): Promise<void> {
  world.killsDesktop = world.dice.chance(50);
  world.wantsDesktop = false;
  await world.pause(10, 800);
  world.wantsDesktop = true;
}

export const WIRE_FAULTS: Fault[] = [badAir, badAir, partition, partition, moveCable, moveCable];
export const ALL_FAULTS: Fault[] = [...WIRE_FAULTS, rebootDevice, restartDesktop, restartDesktop];

/** They overlap. */
export async function causeFaults(world: World, faults: Fault[]): Promise<never> {
  for (;;) {
    await world.pause(10, 1800);
    void world.dice.pick(faults)(world);
  }
}

/** Both platforms run, and there is a good path between them. Whatever was held up in the air lands at once. */
export function endFaults(world: World): void {
  world.note('the faults end');
  world.isCalm = true;
  world.wires.mend();
  if (!world.bench.hasWifi) world.plug(true);
  world.setDevicePower(true);
  world.wantsDesktop = true;
}
