// Which frame of a sheet shows at a time. It keeps no state, so both platforms agree.
import { scramble } from '../pet/random.ts';
import { div } from '../runtime/integer.ts';
import { BLINK_GAP } from '../spec/timings.ts';
import { frameOfSheet, type Sheet } from './pack.ts';

/** A ping-pong goes there and back, and shows neither end twice. */
function stepsIn(sheet: Sheet): number {
  return sheet.playback === 'pingpong' ? Math.max(2 * sheet.frames - 2, 1) : sheet.frames;
}

function frameOnStep(sheet: Sheet, step: number): number {
  return step < sheet.frames ? step : 2 * sheet.frames - 2 - step;
}

function roundMs(pack: Readonly<Uint8Array>, sheet: Sheet): number {
  let totalMs = 0;
  for (let step = 0; step < stepsIn(sheet); step++)
    totalMs += frameOfSheet(pack, sheet, frameOnStep(sheet, step)).lengthMs;
  return totalMs;
}

/** Time is cut into slots, and each plays one round at a random moment, so the rests between vary as blinks do. */
function blinkTimeMs(elapsedMs: number, lengthMs: number): number {
  const slotMs = lengthMs + div(BLINK_GAP.minMs + BLINK_GAP.maxMs, 2);
  const leewayMs = div(BLINK_GAP.maxMs - BLINK_GAP.minMs, 2);
  const startMs = div(BLINK_GAP.minMs, 2) + (scramble(div(elapsedMs, slotMs)) % leewayMs);
  const playedMs = (elapsedMs % slotMs) - startMs;
  return playedMs >= 0 && playedMs < lengthMs ? playedMs : 0;
}

function timeInRoundMs(sheet: Sheet, elapsedMs: number, lengthMs: number): number {
  if (sheet.playback === 'once') return Math.min(elapsedMs, lengthMs - 1);
  return sheet.playback === 'blink' ? blinkTimeMs(elapsedMs, lengthMs) : elapsedMs % lengthMs;
}

export function frameShownAt(pack: Readonly<Uint8Array>, sheet: Sheet, elapsedMs: number): number {
  let leftMs = timeInRoundMs(sheet, elapsedMs, roundMs(pack, sheet));
  let step = 0;
  while (leftMs >= frameOfSheet(pack, sheet, frameOnStep(sheet, step)).lengthMs) {
    leftMs -= frameOfSheet(pack, sheet, frameOnStep(sheet, step)).lengthMs;
    step++;
  }
  return frameOnStep(sheet, step);
}
