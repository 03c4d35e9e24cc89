const WINDOW_COUNTERS = 31;

/** The counters of sealed packets that have been seen. They start at 1. */
export interface ReplayWindow {
  highest: number;
  /** Bit n stands for `highest - n`. */
  seen: number;
}

export function newReplayWindow(): ReplayWindow {
  return { highest: 0, seen: 1 };
}

/** True once for each counter, and never for one that is too old to tell. Ask only about a packet that has opened. */
export function admitCounter(window: ReplayWindow, counter: number): boolean {
  if (counter < 0) return false;
  if (counter > window.highest) {
    const ahead = counter - window.highest;
    window.seen = ahead < WINDOW_COUNTERS ? window.seen << ahead : 0;
    window.highest = counter;
  }
  const behind = window.highest - counter;
  if (behind >= WINDOW_COUNTERS || ((window.seen >> behind) & 1) !== 0) return false;
  window.seen |= 1 << behind;
  return true;
}
