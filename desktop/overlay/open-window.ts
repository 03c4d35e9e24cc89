import { fileURLToPath } from 'node:url';
import type { PetWindow, WindowEvents } from './window.ts';

/** Opens the best window this system has, or the kind named by TWINPET_WINDOW. Only that backend is loaded. */
export async function openWindow(events: WindowEvents): Promise<PetWindow> {
  const backend = process.env.TWINPET_WINDOW || (process.platform === 'linux' ? 'x11' : 'webview');
  switch (backend) {
    case 'x11': {
      const { openX11Window } = await import('./x11/x11-window.ts');
      return openX11Window(events);
    }
    case 'webview': {
      const { openWebviewWindow } = await import('./webview/webview-window.ts');
      return openWebviewWindow(events, fileURLToPath(new URL('./webview-child.js', import.meta.url)));
    }
    default:
      throw new Error(`TWINPET_WINDOW must be "x11" or "webview", not "${backend}"`);
  }
}
