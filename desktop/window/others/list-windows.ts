import type { ListWindows } from '../../base/other-window.ts';

/** Only this system's way is loaded, and only when it is first needed. */
export const listWindows: ListWindows = async (display) => {
  if (process.platform === 'win32') return (await import('./win32.ts')).listWindows();
  if (process.platform === 'darwin') return (await import('./macos.ts')).listWindows();
  return (await import('./x11.ts')).listWindows(display);
};
