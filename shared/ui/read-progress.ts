// How far a person has read a request. On both platforms a yes counts only once its end has been on the screen.
import { clamp } from '../maths/fixed.ts';
import type { Answer } from '../spec/notices.ts';

export interface ReadProgress {
  scroll: number;
  furthest: number;
  /** False if the text had to be cut, so that its end can never be seen. */
  isWhole: boolean;
  hasSeenEnd: boolean;
}

export function newReadProgress(furthest: number, isWhole = true): ReadProgress {
  return { scroll: 0, furthest, isWhole, hasSeenEnd: false };
}

/** To be called when the card has really been put on the screen. */
export function noteShown(progress: ReadProgress): void {
  if (progress.isWhole && progress.scroll === progress.furthest) progress.hasSeenEnd = true;
}

export function scrollBy(progress: ReadProgress, lines: number): void {
  progress.scroll = clamp(progress.scroll + lines, 0, progress.furthest);
}

/** A no always counts, and "always" only where the card has shown its rule. */
export function mayAnswer(answer: Answer, { hasSeenEnd }: ReadProgress, offersRule: boolean): boolean {
  return answer === 'deny' || (hasSeenEnd && (answer === 'allow' || offersRule));
}
