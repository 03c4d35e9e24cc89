// How far a person has read a request. On both bodies a yes counts only once its end has been on the screen.
import { clamp } from '../maths/fixed.ts';

export interface Perusal {
  scroll: number;
  furthest: number;
  hasSeenEnd: boolean;
}

export function newPerusal(furthest: number): Perusal {
  return { scroll: 0, furthest, hasSeenEnd: false };
}

/** To be called when the card has really been put on the screen. */
export function noteShown(perusal: Perusal): void {
  if (perusal.scroll === perusal.furthest) perusal.hasSeenEnd = true;
}

export function scrollBy(perusal: Perusal, lines: number): void {
  perusal.scroll = clamp(perusal.scroll + lines, 0, perusal.furthest);
}
