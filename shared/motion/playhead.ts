// Where a motion has got to. It runs on whatever the pet is seen doing.
import { clamp } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import { NONE_MOTION, OWN_BPM, PROCEDURAL_MS, PROCEDURALS, USUAL_SPEED } from '../spec/motions.ts';
import { isProcedural } from './scene.ts';

/** Rates count in ten-thousandths, which keeps a beat within 9 ms over three minutes. */
export const USUAL_RATE = 10_000;
/** Its product with any rate fits in 32 bits. */
const LONGEST_STEP_MS = 20_000;

/** In place of a time: the character's own idle clip runs as it would with no scene at all. */
export const OWN_TIME = -1;

export interface Playhead {
  atMs: number;
  /** What is left over of a millisecond, in the unit of the rate. */
  spare: number;
  lengthMs: number;
  rate: number;
  isPaused: boolean;
  /** It has been paused or moved since it started. */
  isHandled: boolean;
}

export function newPlayhead(lengthMs: number): Playhead {
  return { atMs: 0, spare: 0, lengthMs, rate: USUAL_RATE, isPaused: false, isHandled: false };
}

/** It keeps its length and its rate. */
export function restartPlayhead(playhead: Playhead): void {
  playhead.atMs = 0;
  playhead.spare = 0;
  playhead.isPaused = false;
  playhead.isHandled = false;
}

/** One pass of a motion at its usual speed. `fileMs` is a file's length, or 1 while that is not known. */
export function passLengthMs(motion: number, fileMs = 1): number {
  return isProcedural(motion) ? PROCEDURAL_MS[PROCEDURALS[motion]] : fileMs;
}

/** `speed` is in percent. `tempo` is the music's, in hundredths of a beat a minute, or 0. */
export function rateFor(motion: number, speed: number, tempo: number): number {
  const keepsBeat = tempo > 0 && isProcedural(motion) && PROCEDURALS[motion] === 'autodance';
  return keepsBeat ? div(speed * tempo, OWN_BPM) : speed * div(USUAL_RATE, USUAL_SPEED);
}

export function advancePlayhead(playhead: Playhead, elapsedMs: number): void {
  let leftMs = playhead.isPaused ? 0 : elapsedMs;
  while (leftMs > 0) {
    const stepMs = Math.min(leftMs, LONGEST_STEP_MS);
    const played = stepMs * playhead.rate + playhead.spare;
    playhead.atMs = (playhead.atMs + div(played, USUAL_RATE)) % playhead.lengthMs;
    playhead.spare = played % USUAL_RATE;
    leftMs -= stepMs;
  }
}

export function seekPlayhead(playhead: Playhead, atMs: number): void {
  playhead.atMs = clamp(atMs, 0, playhead.lengthMs - 1);
  playhead.spare = 0;
  playhead.isHandled = true;
}

export function pausePlayhead(playhead: Playhead, isPaused: boolean): void {
  playhead.isPaused = isPaused;
  playhead.isHandled = playhead.isHandled || isPaused;
}

/** How long `perform` lasts from now: the rest of this pass, by the clock. */
export function performanceMs(playhead: Playhead, motion: number): number {
  if (playhead.isPaused || motion === NONE_MOTION) return 0;
  const leftMs = playhead.lengthMs - playhead.atMs;
  return div(leftMs, playhead.rate) * USUAL_RATE + div((leftMs % playhead.rate) * USUAL_RATE, playhead.rate);
}

/** The time to draw. Left alone, `none` is in step with a platform that knows of no scene. */
export function shownTimeMs(playhead: Playhead, motion: number): number {
  return motion === NONE_MOTION && !playhead.isHandled && playhead.rate === USUAL_RATE ? OWN_TIME : playhead.atMs;
}
