// How far a person has read a request. On both platforms a yes counts only once its end has been on the screen.
import { clamp } from '../maths/fixed.ts';

export interface ReadProgress {
  scroll: number;
  furthest: number;
  hasSeenEnd: boolean;
}

export function newReadProgress(furthest: number): ReadProgress {
  return { scroll: 0, furthest, hasSeenEnd: false };
}

/** To be called when the card has really been put on the screen. */
export function noteShown(progress: ReadProgress): void {
  if (progress.scroll === progress.furthest) progress.hasSeenEnd = true;
}

export function scrollBy(progress: ReadProgress, lines: number): void {
  progress.scroll = clamp(progress.scroll + lines, 0, progress.furthest);
}
