// The process that holds the webview, apart from the program because a webview can abort its process.
import type { Point } from '../../base/picture/geometry.ts';
import type { Changes, ChildMessage } from './messages.ts';
import { loadSystemWindow } from './system-window.ts';

/** Node's event loop cannot wait for the window's events. They are looked for often only while some are likely. */
const PumpMs = { busy: 16, calm: 80 };
/** A change takes the webview a few turns to show. */
const BUSY_AFTER_CHANGE_MS = 50;
const NEAR_PIXELS = 150;

function tell(message: ChildMessage): void {
  // Sending fails only when the program has gone, and then `disconnect` follows.
  process.send?.(message, () => {});
}

async function serve(): Promise<void> {
  // Imported here, so that a missing system library can be reported.
  const [{ PageWindow }, makeSystemWindow] = await Promise.all([import('./page-window.ts'), loadSystemWindow()]).catch(
    (cause: unknown) => {
      throw new Error('the system webview could not be loaded', { cause });
    },
  );
  let isButtonHeld = false;
  let pointer: Point | undefined;
  let changedAtMs = Number.POSITIVE_INFINITY;
  let nextPump: NodeJS.Timeout | undefined;
  const window = new PageWindow(makeSystemWindow, (message) => {
    if (message.kind !== 'screen' && message.kind !== 'scrolled') isButtonHeld = message.kind === 'pressed';
    tell(message);
  });

  function pump(): void {
    clearTimeout(nextPump);
    if (!window.pump()) {
      tell({ kind: 'failed', reason: 'the window was closed' });
      return;
    }
    const at = window.pointer();
    if (at.x !== pointer?.x || at.y !== pointer.y) tell({ kind: 'pointer', at });
    pointer = at;
    window.shapeFor(at, isButtonHeld);
    const isBusy =
      isButtonHeld || window.isNear(at, NEAR_PIXELS) || performance.now() - changedAtMs < BUSY_AFTER_CHANGE_MS;
    nextPump = setTimeout(pump, isBusy ? PumpMs.busy : PumpMs.calm);
  }

  process.on('message', (changes: Changes) => {
    window.apply(changes);
    changedAtMs = performance.now();
    pump();
  });
  pump();
}

process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
serve().catch((error: Error) => tell({ kind: 'failed', reason: error.message }));
