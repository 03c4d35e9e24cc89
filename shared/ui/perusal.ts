// How far a person has read a request, and so what they may answer. Both bodies hold to this.
import { clamp } from '../maths/fixed.ts';
import { CARD_GUARD_MS } from '../spec/notices.ts';

export interface Perusal {
  scroll: number;
  furthest: number;
  isShown: boolean;
  /** Since it was first on the screen. */
  shownMs: number;
  hasSeenEnd: boolean;
}

export function newPerusal(furthest: number): Perusal {
  return { scroll: 0, furthest, isShown: false, shownMs: 0, hasSeenEnd: false };
}

/** To be called when the card has really been put on the screen. */
export function noteShown(perusal: Perusal): void {
  perusal.isShown = true;
  if (perusal.scroll === perusal.furthest) perusal.hasSeenEnd = true;
}

/** The card is out of sight, and will be guarded anew when it comes back. */
export function noteHidden(perusal: Perusal): void {
  perusal.isShown = false;
  perusal.shownMs = 0;
}

export function passPerusalTime(perusal: Perusal, elapsedMs: number): void {
  if (perusal.isShown) perusal.shownMs += Math.min(elapsedMs, CARD_GUARD_MS - perusal.shownMs);
}

export function scrollBy(perusal: Perusal, lines: number): void {
  perusal.scroll = clamp(perusal.scroll + lines, 0, perusal.furthest);
}

export function mayRefuse(perusal: Perusal): boolean {
  return perusal.shownMs >= CARD_GUARD_MS;
}

export function mayApprove(perusal: Perusal): boolean {
  return mayRefuse(perusal) && perusal.hasSeenEnd;
}
