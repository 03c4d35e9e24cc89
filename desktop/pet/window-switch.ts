import { listCharacters } from '../characters/library.ts';
import type { MenuActions } from '../menu/pages.ts';
import { NoDisplayError } from '../overlay/window.ts';
import { openInBrowser } from '../server/open-in-browser.ts';
import type { Server } from '../server/server.ts';
import type { Home } from '../store/home.ts';
import { orWarn } from '../store/or-warn.ts';
import { writeSetting } from '../store/settings-file.ts';
import type { Notices } from './notices.ts';
import type { PetLoop } from './pet-loop.ts';

async function showWindow(loop: PetLoop, notices: Notices, home: Home, server: Server): Promise<void> {
  const actions: MenuActions = {
    listCharacters: () => listCharacters(home),
    // It takes effect as any change to the file does.
    changeSetting: (key, value) => orWarn(() => writeSetting(home, key, value)),
    openStudio: () => void openInBrowser(server.pageAddress),
    quit: () => process.exit(0),
  };
  try {
    await loop.showWindow(actions, notices, (reason) =>
      console.error(`The window is gone: ${reason}. Going on headless.`),
    );
  } catch (error) {
    if (!(error instanceof NoDisplayError)) throw error;
    console.error(`There is no display: ${error.message}. Going on headless.`);
  }
}

/** Returns a function that opens or closes the window if the setting has changed. Calls must not overlap. */
export function windowSwitch(loop: PetLoop, notices: Notices, home: Home, server: Server): () => Promise<void> {
  let isOn = false;
  return async () => {
    if (isOn === loop.pet.settings.showsWindow) return;
    isOn = !isOn;
    if (isOn) await showWindow(loop, notices, home, server);
    else loop.hideWindow();
  };
}
