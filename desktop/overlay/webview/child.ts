// The process that holds the webview, apart from the program because a webview can abort its process.
import type { Point } from '../window.ts';
import type { Changes, ChildMessage } from './messages.ts';

const PUMP_MS = 16;

function tell(message: ChildMessage): void {
  // Sending fails only when the program has gone, and then `disconnect` follows.
  process.send?.(message, () => {});
}

async function serve(): Promise<void> {
  // Imported here, so that a missing system library can be reported.
  const { PageWindow } = await import('./page-window.ts').catch((cause: unknown) => {
    throw new Error('the system webview could not be loaded', { cause });
  });
  const window = new PageWindow(tell);
  process.on('message', (changes: Changes) => window.apply(changes));

  let pointer: Point | undefined;
  const pump = setInterval(() => {
    if (!window.pump()) {
      clearInterval(pump);
      tell({ kind: 'failed', reason: 'the window was closed' });
      return;
    }
    const at = window.pointer();
    if (at.x !== pointer?.x || at.y !== pointer.y) tell({ kind: 'pointer', at });
    pointer = at;
  }, PUMP_MS);
}

process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
serve().catch((error: Error) => tell({ kind: 'failed', reason: error.message }));
