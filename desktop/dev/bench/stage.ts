// The pet runs in this process, so that its ticks can be timed while a page uses it.

import { monitorEventLoopDelay } from 'node:perf_hooks';
import { MAX_CHARACTERS } from '../../../shared/spec/motions.ts';
import { type Desktop, startDesktop } from '../../app/start-desktop.ts';
import { Home } from '../../base/store/home.ts';
import { SCENE_REQUEST, type SceneRequest } from '../../features/motions/scene-schema.ts';
import { studioRoutes } from '../../studio/studio-routes.ts';
import { launchBrowser } from '../testing/browser.ts';
import { danceToTime } from './baking.ts';
import { type Benchmark, percentile } from './measurement.ts';
import { HEADLESS } from './platforms.ts';

const WATCHED_MS = 10_000;

/** Sends a dance as the page does. Gives its number, how long that took, and the longest that the pet was held up. */
async function upload({ server }: Desktop): Promise<{ motion: number; tookMs: number; heldMs: number }> {
  const body = new Blob([new Uint8Array(danceToTime())]);
  const address = server.pageAddress.replace('/?', '/motions?name=timed&');
  await fetch(server.pageAddress);
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  const startMs = performance.now();
  const { added } = await (await fetch(address, { method: 'POST', body })).json();
  delays.disable();
  return { motion: added.motion, tookMs: performance.now() - startMs, heldMs: delays.max / 1e6 };
}

/** The time between one painting of the stage and the next. */
async function frameGaps({ server }: Desktop): Promise<number[]> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${server.pageAddress}#stage`);
    await page.locator('canvas.stage').waitFor();
    await page.waitForTimeout(2000);
    const times = await page.locator('canvas.stage').evaluate(async (canvas, watchedMs) => {
      const painted: number[] = [];
      new MutationObserver(() => painted.push(performance.now())).observe(canvas, { attributeFilter: ['data-at-ms'] });
      await new Promise((resolve) => setTimeout(resolve, watchedMs));
      return painted;
    }, WATCHED_MS);
    return times.slice(1).map((atMs, index) => atMs - times[index]);
  } finally {
    await browser.close();
  }
}

export const stage: Benchmark = {
  title: 'The stage, with four dancers',
  needs: ['chromium'],
  async take(folder) {
    const home = new Home(folder);
    const desktop = await startDesktop(home, HEADLESS);
    Object.assign(desktop.routes, studioRoutes(home, { desktop }));
    const order = (request: SceneRequest): void => desktop.director.obey(SCENE_REQUEST.parse(request));
    try {
      const { motion, tookMs, heldMs } = await upload(desktop);
      order({ do: 'default', motion });
      for (let count = 1; count < MAX_CHARACTERS; count++)
        order({ do: 'addCharacter', id: count % 2 ? 'whale' : 'lobster' });
      const gaps = await frameGaps(desktop);
      const note = `${Math.round((1000 * gaps.length) / WATCHED_MS)} frames a second`;
      return [
        { what: 'From a drop to a loaded dance', value: tookMs, unit: 'ms', goal: 1000 },
        { what: 'The pet held up meanwhile, at most', value: heldMs, unit: 'ms', goal: 50, note: 'a frame of a dance' },
        { what: 'Between frames, p95', value: percentile(gaps, 95), unit: 'ms', goal: 1000 / 30, note },
      ];
    } finally {
      desktop.stop();
    }
  },
};
