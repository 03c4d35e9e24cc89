import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { KEY_DEBOUNCE_MS } from '../../../shared/spec/keyboard.ts';
import type { Desktop } from '../../app/start-desktop.ts';
import { Home } from '../../base/store/home.ts';
import type { Simulator } from '../../device/simulator/simulator.ts';
import { type Benchmark, medianAndP99 } from './measurement.ts';
import { withBothPlatforms } from './platforms.ts';

const COUNT = 1000;

/** From an arrow key going down or up to the desktop's pet starting or ceasing to walk. */
async function delaysMs({ loop }: Desktop, simulator: Simulator): Promise<number[]> {
  const delays: number[] = [];
  for (let index = 0; index < COUNT; index++) {
    const isDown = index % 2 === 0;
    // Too late for a bounce, and at no fixed point of the heartbeat.
    await setTimeout(KEY_DEBOUNCE_MS + 5 + Math.random() * 20);
    const startMs = performance.now();
    simulator.device?.setKey('left', isDown);
    while ((loop.pet.status().state === 'walk') !== isDown) await once(loop, 'tick');
    delays.push(performance.now() - startMs);
  }
  return delays;
}

export const keyDelay: Benchmark = {
  title: "From a key on the device to the desktop's state",
  async take(folder) {
    const delays = await withBothPlatforms(new Home(join(folder, 'home')), delaysMs);
    return medianAndP99(delays, 10);
  },
};
