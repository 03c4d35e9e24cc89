import { fileURLToPath } from 'node:url';
import type { PetWindow, WindowEvents } from './window.ts';

const NATIVE_BACKENDS: Partial<Record<NodeJS.Platform, string>> = { linux: 'x11', win32: 'win32' };

/** Opens the best window this system has, or the kind named by TWINPET_WINDOW. Only that backend is loaded. */
export async function openWindow(events: WindowEvents): Promise<PetWindow> {
  const backend = process.env.TWINPET_WINDOW || (NATIVE_BACKENDS[process.platform] ?? 'webview');
  switch (backend) {
    case 'x11': {
      const { openX11Window } = await import('./x11/x11-window.ts');
      return openX11Window(events);
    }
    case 'win32': {
      if (process.platform !== 'win32') throw new Error('TWINPET_WINDOW can be "win32" only on Windows');
      const { Win32Window } = await import('./win32/win32-window.ts');
      return new Win32Window(events);
    }
    case 'webview': {
      const { openWebviewWindow } = await import('./webview/webview-window.ts');
      return openWebviewWindow(events, fileURLToPath(new URL('./webview-child.js', import.meta.url)));
    }
    default:
      throw new Error(`TWINPET_WINDOW must be "x11", "win32" or "webview", not "${backend}"`);
  }
}
