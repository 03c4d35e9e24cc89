// The two platforms share a process, so that one clock times both ends. Only the real UDP socket links them.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { KEY_DEBOUNCE_MS } from '../../../shared/spec/keyboard.ts';
import { startDesktop } from '../../app/start-desktop.ts';
import { LOOPBACK } from '../../base/http/server.ts';
import type { PetStatus } from '../../base/running-pet/status.ts';
import { Home } from '../../base/store/home.ts';
import { prePair } from '../../device/simulator/pre-pair.ts';
import { Simulator } from '../../device/simulator/simulator.ts';
import type { PetLoop } from '../../pet/pet-loop.ts';
import { type Benchmark, percentile } from './measurement.ts';

async function until(loop: PetLoop, holds: (status: PetStatus) => boolean): Promise<void> {
  while (!holds(loop.pet.status())) await once(loop, 'tick');
}

/** From an arrow key going down or up to the desktop's pet starting or ceasing to walk. */
async function delaysMs(home: Home, count: number): Promise<number[]> {
  prePair(home);
  const options = { bind: LOOPBACK, udpPort: 0, httpPort: 0, headless: true, serial: 'off' };
  const { loop, listener, stop } = await startDesktop(home, options);
  const simulator = await Simulator.load(home, { host: LOOPBACK, port: listener.address.port });
  simulator.setPower(true);
  await until(loop, ({ leader }) => leader === 'device');

  const delays: number[] = [];
  for (let index = 0; index < count; index++) {
    const isDown = index % 2 === 0;
    // Too late for a bounce, and at no fixed point of the heartbeat.
    await setTimeout(KEY_DEBOUNCE_MS + 5 + Math.random() * 20);
    const startMs = performance.now();
    simulator.device?.setKey('left', isDown);
    await until(loop, ({ state }) => (state === 'walk') === isDown);
    delays.push(performance.now() - startMs);
  }
  simulator.stop();
  stop();
  return delays;
}

export const keyDelay: Benchmark = {
  title: "From a key on the device to the desktop's state",
  needs: [],
  async take(folder) {
    const delays = await delaysMs(new Home(join(folder, 'home')), 1000);
    return [
      { what: `Median of ${delays.length}`, value: percentile(delays, 50), unit: 'ms' },
      { what: 'p99', value: percentile(delays, 99), unit: 'ms', goal: 10 },
    ];
  },
};
