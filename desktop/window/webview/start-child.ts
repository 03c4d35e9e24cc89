import { type ChildProcess, fork } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NoDisplayError } from '../window.ts';

export function startChild(script: string): ChildProcess {
  return fork(script, {
    env: { ...process.env, ...systemSettings() },
    execArgv: [],
    serialization: 'advanced',
    // Webviews chatter about drivers and accessibility, which is of no use in the program's terminal.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

function systemSettings(): NodeJS.ProcessEnv {
  switch (process.platform) {
    case 'linux':
      if (!process.env.DISPLAY) throw new NoDisplayError('DISPLAY is not set');
      // Wayland lets no window place itself, so go through XWayland.
      return { GDK_BACKEND: 'x11', WAYLAND_DISPLAY: undefined };
    case 'win32':
      // WebView2 would keep its data beside node.exe, where it may not be allowed to write.
      return { WEBVIEW2_USER_DATA_FOLDER: join(tmpdir(), 'twinpet-webview') };
    default:
      return {};
  }
}
