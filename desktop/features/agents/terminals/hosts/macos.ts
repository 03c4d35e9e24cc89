// The terminals that AppleScript reaches. None of this has run on a Mac.
import { type Host, paneGone } from './host.ts';

/** The first time, macOS asks the user whether the pet may control the application. */
const PATIENCE_MS = 30_000;

interface Scripts {
  /** The application's bundle id. */
  id: string;
  /** The device of the pane that it has in front. */
  frontTty: string;
  /** Selects the pane whose device is `wanted`, and returns true. */
  select: string;
}

/** The scripts are constants, and the device is their argument. */
function scripted(title: string, process: RegExp, { id, frontTty, select }: Scripts): Host {
  const script = (body: string): string =>
    [
      'on run argv',
      'set wanted to item 1 of argv',
      `tell application id "${id}"`,
      body,
      'end tell',
      'return false',
      'end run',
    ].join('\n');
  return {
    title,
    process,
    async viewsOf({ computer, tty }) {
      if (!tty) throw new Error('the session has no terminal device');
      const holds = async (body: string): Promise<boolean> =>
        (await computer.run('/usr/bin/osascript', ['-e', script(body), tty], { patienceMs: PATIENCE_MS })).trim() ===
        'true';
      const isSelected = (): Promise<boolean> => holds(`if frontmost then return (${frontTty}) is wanted`);
      async function selectPane(): Promise<void> {
        if (!(await holds(select))) throw paneGone(title);
      }
      return [{ isSelected, select: selectPane, raisesWindow: true }];
    },
  };
}

// iTerm2 starts its shells from a server, which outlives it.
const iTerm = scripted('iTerm2', /^iTerm(2$|Server)/, {
  id: 'com.googlecode.iterm2',
  frontTty: 'tty of current session of current window',
  select: `
    repeat with eachWindow in windows
      repeat with eachTab in tabs of eachWindow
        repeat with eachSession in sessions of eachTab
          if tty of eachSession is wanted then
            select eachSession
            select eachTab
            select eachWindow
            activate
            return true
          end if
        end repeat
      end repeat
    end repeat`,
});

const terminal = scripted('Terminal', /^Terminal$/, {
  id: 'com.apple.Terminal',
  frontTty: 'tty of selected tab of front window',
  select: `
    repeat with eachWindow in windows
      repeat with eachTab in tabs of eachWindow
        if tty of eachTab is wanted then
          set selected of eachTab to true
          set miniaturized of eachWindow to false
          set frontmost of eachWindow to true
          activate
          return true
        end if
      end repeat
    end repeat`,
});

const ghostty = scripted('Ghostty', /^ghostty$/, {
  id: 'com.mitchellh.ghostty',
  frontTty: 'tty of focused terminal of selected tab of front window',
  select: `
    repeat with eachTerminal in terminals
      if tty of eachTerminal is wanted then
        focus eachTerminal
        activate
        return true
      end if
    end repeat`,
});

export const MACOS_HOSTS = [iTerm, terminal, ghostty];
