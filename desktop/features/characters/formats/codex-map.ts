// The rows of a Codex pet's atlas, and the one map from them to our states. docs/characters.md shows it.
import type { Playback, SpriteMotion } from '../../../../shared/spec/characters.ts';
import type { State } from '../../../../shared/spec/states.ts';

function held(frames: number, eachMs: number, lastMs: number): number[] {
  return [...Array<number>(frames - 1).fill(eachMs), lastMs];
}

/** Each animation's row, and how long each of its frames shows. */
export const CODEX_ROWS = {
  idle: { row: 0, lengthsMs: [280, 110, 110, 140, 140, 320] },
  'running-left': { row: 2, lengthsMs: held(8, 120, 220) },
  waving: { row: 3, lengthsMs: held(4, 140, 280) },
  jumping: { row: 4, lengthsMs: held(5, 140, 280) },
  failed: { row: 5, lengthsMs: held(8, 140, 240) },
  waiting: { row: 6, lengthsMs: held(6, 150, 260) },
  running: { row: 7, lengthsMs: held(6, 120, 220) },
  review: { row: 8, lengthsMs: held(6, 150, 280) },
  // Version 2's sixteen stills, which run on into the next row.
  gaze: { row: 9, lengthsMs: held(16, 170, 170) },
};
export type CodexAnimation = keyof typeof CODEX_ROWS;

interface CodexUse {
  animation: CodexAnimation;
  playback?: Playback;
  motion?: SpriteMotion;
  /** Shows only the middle frame. */
  still?: boolean;
}

/** `running-right` is not used: art faces left, and the player mirrors it. */
export const CODEX_MAP: Partial<Record<State, CodexUse>> = {
  idle: { animation: 'idle' },
  walk: { animation: 'running-left' },
  look: { animation: 'gaze' },
  sleep: { animation: 'idle', still: true, motion: 'sigh' },
  wake: { animation: 'waving', playback: 'once' },
  joy: { animation: 'jumping' },
  eat: { animation: 'review', motion: 'squash' },
  play: { animation: 'jumping', motion: 'wiggle' },
  drag: { animation: 'jumping', still: true, motion: 'tilt' },
  welcome: { animation: 'waving' },
  think: { animation: 'review' },
  working: { animation: 'running' },
  wait: { animation: 'waiting' },
  celebrate: { animation: 'jumping', motion: 'hop' },
  error: { animation: 'failed', motion: 'shake' },
  disappointed: { animation: 'failed', still: true, motion: 'sigh' },
};
