// The time as `Date.now()` tells it, except that it runs on when the wall clock is set back.
// `performance.now()` alone would not do: on Linux it stands still while the computer is suspended.

const SMALLEST_STEP_MS = 1000;

let aheadMs = 0;
let lastGapMs = Date.now() - performance.now();

/** How far the wall clock has been set back in all. */
function steadyAheadMs(): number {
  const gapMs = Date.now() - performance.now();
  if (lastGapMs - gapMs >= SMALLEST_STEP_MS) aheadMs += Math.round(lastGapMs - gapMs);
  lastGapMs = gapMs;
  return aheadMs;
}

export function steadyNow(): number {
  return steadyAheadMs() + Date.now();
}

export function toWallTime(steadyMs: number): number {
  return steadyMs - steadyAheadMs();
}

export function fromWallTime(wallMs: number): number {
  return wallMs + steadyAheadMs();
}
