import { NoDisplayError } from '../window/window.ts';
import type { PetLoop } from './pet-loop.ts';

async function showWindow(loop: PetLoop): Promise<void> {
  try {
    await loop.showWindow((reason) => console.error(`The window is gone: ${reason}. Going on headless.`));
  } catch (error) {
    if (!(error instanceof NoDisplayError)) throw error;
    console.error(`There is no display: ${error.message}. Going on headless.`);
  }
}

/** Returns a function that opens or closes the window if the setting has changed. Calls must not overlap. */
export function windowSwitch(loop: PetLoop): () => Promise<void> {
  let isOn = false;
  return async () => {
    if (isOn === loop.pet.settings.showsWindow) return;
    isOn = !isOn;
    if (isOn) await showWindow(loop);
    else loop.hideWindow();
  };
}
