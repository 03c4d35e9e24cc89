import { commandOf, type Host, paneGone, paneIn } from './host.ts';

/** kitty calls a pane a window, and a window an OS window. */
interface OsWindow {
  is_focused: boolean;
  tabs: { is_focused: boolean; windows: { id: number; is_focused: boolean }[] }[];
}

const HOW = 'set allow_remote_control socket-only and listen_on unix:@kitty in kitty.conf, and restart kitty';
const HOW_ON_MACOS = HOW.replace('@', '/tmp/');

export const kitty: Host = {
  title: 'kitty',
  process: /^kitty$/,
  async viewsOf(sought) {
    const pane = Number(paneIn(sought.variables, 'KITTY_WINDOW_ID'));
    const address = sought.variables.KITTY_LISTEN_ON;
    if (!address) throw new Error(process.platform === 'darwin' ? HOW_ON_MACOS : HOW);
    const command = await commandOf(sought);
    const run = (...args: string[]): Promise<string> => command('@', `--to=${address}`, ...args);

    async function isSelected(): Promise<boolean> {
      const osWindows: OsWindow[] = JSON.parse(await run('ls'));
      for (const osWindow of osWindows) {
        for (const tab of osWindow.tabs) {
          const found = tab.windows.find(({ id }) => id === pane);
          if (found) return osWindow.is_focused && tab.is_focused && found.is_focused;
        }
      }
      throw paneGone('kitty');
    }
    const select = async (): Promise<void> => void (await run('focus-window', `--match=id:${pane}`));
    return [{ isSelected, select, raisesWindow: true }];
  },
};
