import type { Point } from '../../base/picture/geometry.ts';
import type { HeldButtons } from '../held-buttons.ts';
import type { Connection } from './connection.ts';

const LEFT_OR_RIGHT_DOWN = (1 << 8) | (1 << 10);
const RESTS_AFTER_MS = 2000;
const RESTING_ASK_MS = 400;
/** Where Xlib writes its answers. koffi passes these much faster than plain arrays. */
const ANSWER = { x: new Int32Array(1), y: new Int32Array(1), state: new Int32Array(1), unused: new Int32Array(2) };

/** Asking where the pointer is takes a trip to the server, so one that has come to rest is asked for less often. */
export class PointerWatch {
  private at?: Point;
  private stirredMs = 0;
  private askedMs = 0;

  constructor(
    private readonly connection: Connection,
    private readonly buttons: HeldButtons,
  ) {
    connection.on('event', ({ kind }) => {
      if (kind === 'pressed' || kind === 'released') this.stirredMs = performance.now();
    });
    connection.on('closing', () => {
      this.at = undefined;
    });
  }

  place(): Point | undefined {
    const nowMs = performance.now();
    const isAtRest = this.at && !this.buttons.isAnyHeld && nowMs - this.stirredMs >= RESTS_AFTER_MS;
    if (isAtRest && nowMs - this.askedMs < RESTING_ASK_MS) return this.at;
    const at = this.ask();
    if (at?.x !== this.at?.x || at?.y !== this.at?.y) this.stirredMs = nowMs;
    this.at = at;
    this.askedMs = nowMs;
    return at;
  }

  private ask(): Point | undefined {
    const { xlib, display, root } = this.connection;
    const { x, y, state, unused } = ANSWER;
    const isOnScreen = this.connection.send(() =>
      xlib.XQueryPointer(display, root, unused, unused, x, y, unused, unused, state),
    );
    if (isOnScreen !== undefined && !(state[0] & LEFT_OR_RIGHT_DOWN)) this.buttons.seenAllUp();
    return isOnScreen ? { x: x[0], y: y[0] } : undefined;
  }
}
