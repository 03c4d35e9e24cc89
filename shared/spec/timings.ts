// The fixed timings. Those that a user may change are in settings.ts.

/** A length of time that is drawn afresh on each use. Both ends are possible. */
export interface Interval {
  minMs: number;
  maxMs: number;
}

export const PUT_DOWN_MS = 1500;
/** Of `eat` and of `play`. */
export const TREAT_MS = 1500;
export const WAKE_MS = 3000;
export const TURN_DONE_MS = 4000;
export const JOY_MS = 1600;

export const INTERLUDE_GAP: Interval = { minMs: 12_000, maxMs: 30_000 };
export const INTERLUDE_LENGTH: Interval = { minMs: 2500, maxMs: 6000 };
export const STROLL_LENGTH: Interval = { minMs: 3000, maxMs: 6000 };

export const FIDGET_GAP: Interval = { minMs: 8000, maxMs: 15_000 };
export const FIDGET_PERCENT = 60;
export const STRETCH_MS = 1600;
export const LOOK_MS = 2400;

export const TURN_ROUND_GAP: Interval = { minMs: 10_000, maxMs: 25_000 };
export const BLINK_GAP: Interval = { minMs: 3000, maxMs: 9000 };
export const BLINK_MS = 160;

export const FRAMES_PER_SECOND = 12;
