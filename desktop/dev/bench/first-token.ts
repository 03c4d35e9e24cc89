import { setTimeout } from 'node:timers/promises';
import type { Canvas } from '../../../shared/canvas/canvas.ts';
import type { Key } from '../../../shared/spec/keyboard.ts';
import { Home } from '../../base/store/home.ts';
import type { Simulator } from '../../device/simulator/simulator.ts';
import { CHAT_GROUP } from '../../features/chat/settings.ts';
import { showsText } from '../testing/lettering.ts';
import { MockModel } from '../testing/mock-model.ts';
import { type Benchmark, medianAndP99 } from './measurement.ts';
import { withBothPlatforms } from './platforms.ts';

const COUNT = 100;

async function tap(simulator: Simulator, key: Key): Promise<void> {
  for (const isDown of [true, false]) {
    simulator.device?.setKey(key, isDown);
    await setTimeout(20);
  }
}

/** When the first frame with this text went to the display. The search is not timed, and does not delay that frame. */
async function shownAtMs(simulator: Simulator, text: string): Promise<number> {
  const frames: { atMs: number; screen: Canvas }[] = [];
  const keep = (screen: Canvas): unknown => frames.push({ atMs: performance.now(), screen });
  simulator.on('frame', keep);
  for (let tries = 0; tries < 100; tries++) {
    await setTimeout(100);
    const first = frames.splice(0).find(({ screen }) => showsText(screen, text));
    if (!first) continue;
    simulator.off('frame', keep);
    return first.atMs;
  }
  throw new Error(`The device never showed ${text}`);
}

async function delaysMs(simulator: Simulator, model: MockModel): Promise<number[]> {
  await tap(simulator, 'tab');

  const delays: number[] = [];
  for (let index = 0; index < COUNT; index++) {
    await tap(simulator, 'a');
    await tap(simulator, 'enter');
    const call = await model.nextCall();
    // At no fixed point between two frames.
    await setTimeout(50 + Math.random() * 100);
    const [token, startMs] = [`Token ${index}.`, performance.now()];
    call.say(token);
    delays.push((await shownAtMs(simulator, token)) - startMs);
    call.finish();
    await setTimeout(50);
  }
  return delays;
}

export const firstToken: Benchmark = {
  title: "From a reply's first token to the device's screen",
  async take(folder) {
    const [home, model] = [new Home(folder), await MockModel.start()];
    CHAT_GROUP.write(home, { 'chat.url': model.url });
    const delays = await withBothPlatforms(home, (_, simulator) => delaysMs(simulator, model));
    model.stop();
    return medianAndP99(delays, 50);
  },
};
