// A key or a click that comes just after something has appeared was meant for what was there before.
// Every question, and every row that has just moved, is guarded so on both platforms.
import { CARD_GUARD_MS } from '../spec/notices.ts';

/** Whatever appears, reappears or changes gets a new one. */
export interface Guard {
  isShown: boolean;
  /** Since it was first on the screen. */
  shownMs: number;
}

export function newGuard(): Guard {
  return { isShown: false, shownMs: 0 };
}

/** Time counts only once it has really been put on the screen. */
export function passGuardTime(guard: Guard, elapsedMs: number): void {
  if (guard.isShown) guard.shownMs += Math.min(elapsedMs, CARD_GUARD_MS - guard.shownMs);
}

export function takesInput(guard: Guard): boolean {
  return guard.shownMs >= CARD_GUARD_MS;
}
