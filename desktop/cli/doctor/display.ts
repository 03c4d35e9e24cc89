import { openWindow } from '../../window/open-window.ts';
import { NoDisplayError } from '../../window/window.ts';
import { type Finding, note, ok } from './finding.ts';

/** Opens the pet's own kind of window, which stays hidden while it has no picture. */
export async function checkDisplay(): Promise<Finding> {
  try {
    const ignore = (): void => {};
    const window = await openWindow({
      pressed: ignore,
      released: ignore,
      scrolled: ignore,
      cancelled: ignore,
      lost: ignore,
    });
    const { length } = window.screens();
    window.close();
    const caveat = process.env.WAYLAND_DISPLAY ? ' Under Wayland the pet sees the pointer only over X windows.' : '';
    return ok('display', `A window opens, and finds ${length === 1 ? 'one screen' : `${length} screens`}.${caveat}`);
  } catch (error) {
    if (!(error instanceof NoDisplayError)) throw error;
    const remedy = process.env.WAYLAND_DISPLAY ? 'Switch XWayland on' : 'Start it from a desktop session';
    return note('display', `The pet would run headless: ${error.message}. ${remedy} to see it.`);
  }
}
