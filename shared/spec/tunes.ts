import type { PetEvent } from './events.ts';
import type { Settings } from './settings.ts';

export const TUNE_WORDS = ['none', 'sample', 'pat', 'eat', 'play', 'done', 'failed', 'needed'] as const;
export type Tune = (typeof TUNE_WORDS)[number];

export interface Note {
  hertz: number;
  lengthMs: number;
}

export const NOTE_GAP_MS = 20;

/** In C major, and high enough for a speaker the size of a coin. @baked */
// biome-ignore format: one tune to a line
export const TUNES: Record<Tune, readonly Note[]> = {
  none: [],
  sample: [{ hertz: 1319, lengthMs: 80 }],
  pat: [{ hertz: 1319, lengthMs: 60 }, { hertz: 1760, lengthMs: 90 }],
  eat: [{ hertz: 784, lengthMs: 50 }, { hertz: 659, lengthMs: 50 }, { hertz: 784, lengthMs: 50 }, { hertz: 1047, lengthMs: 100 }],
  play: [{ hertz: 1047, lengthMs: 60 }, { hertz: 1568, lengthMs: 60 }, { hertz: 1319, lengthMs: 60 }, { hertz: 1760, lengthMs: 100 }],
  done: [{ hertz: 1047, lengthMs: 80 }, { hertz: 1319, lengthMs: 80 }, { hertz: 1568, lengthMs: 80 }, { hertz: 2093, lengthMs: 220 }],
  failed: [{ hertz: 659, lengthMs: 120 }, { hertz: 523, lengthMs: 220 }],
  needed: [{ hertz: 1568, lengthMs: 100 }, { hertz: 1175, lengthMs: 100 }, { hertz: 1568, lengthMs: 180 }],
};

export function maySound(settings: Settings): boolean {
  return settings.sound && !settings.doNotDisturb;
}

/** An agent is heard only when it needs a person or its turn ends. `wasInTurn` is of the event's session. */
export function tuneForNews(event: PetEvent, wasInTurn: boolean): Tune {
  if (event === 'ask') return 'needed';
  if (event === 'task-done' || (event === 'turn-end' && wasInTurn)) return 'done';
  return event === 'turn-fail' || event === 'task-fail' ? 'failed' : 'none';
}

/** The device also answers a touch. */
export function tuneForTouch(event: PetEvent): Tune {
  if (event === 'pet') return 'pat';
  if (event === 'feed') return 'eat';
  return event === 'play' ? 'play' : 'none';
}
