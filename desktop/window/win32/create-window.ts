import koffi from 'koffi';
import { NoDisplayError } from '../window.ts';
import { type Handle, type WindowProcedure, WNDPROC, win32 } from './api.ts';

const NAME = 'Twinpet';
const POPUP = 0x8000_0000;
/** A tool window has no button on the taskbar, is left out of Alt+Tab, and shows on every virtual desktop. */
const ExtendedStyle = { topmost: 0x8, toolWindow: 0x80, layered: 0x8_0000, noActivate: 0x800_0000 };
const PER_MONITOR_DPI = -3;
const ARROW_CURSOR = 32_512;
const MOUSE_ACTIVATE = 0x21;
const DO_NOT_ACTIVATE = 3;

export interface OverlayWindow {
  handle: Handle;
  destroy(): void;
}

/** A hidden window. `onMessage` hears what the system sends it, from inside some other call, so it must make none. */
export function createWindow(onMessage: (message: number) => void): OverlayWindow {
  // Otherwise Windows would stretch the picture on a scaled display, and blur it.
  win32.SetThreadDpiAwarenessContext(PER_MONITOR_DPI);
  const answer: WindowProcedure = (window, message, wParam, lParam) => {
    onMessage(message);
    return message === MOUSE_ACTIVATE ? DO_NOT_ACTIVATE : win32.DefWindowProcW(window, message, wParam, lParam);
  };
  const procedure = koffi.register(answer, WNDPROC);
  win32.RegisterClassW({ procedure, cursor: win32.LoadCursorW(null, ARROW_CURSOR), name: NAME });
  const style = ExtendedStyle.topmost | ExtendedStyle.toolWindow | ExtendedStyle.layered | ExtendedStyle.noActivate;
  const handle = win32.CreateWindowExW(style, NAME, NAME, POPUP, 0, 0, 1, 1, null, null, null, null);

  function destroy(): void {
    if (handle) win32.DestroyWindow(handle);
    win32.UnregisterClassW(NAME, null);
    koffi.unregister(procedure);
  }
  if (handle) return { handle, destroy };
  destroy();
  throw new NoDisplayError('Windows would not make a window');
}
