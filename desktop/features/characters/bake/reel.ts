import type { Canvas } from '../../../../shared/canvas/canvas.ts';
import type { Playback, SpriteMotion } from '../../../../shared/spec/characters.ts';
import type { State } from '../../../../shared/spec/states.ts';

/** A picture, and where it lies in the pack's square. */
export interface ReelFrame {
  lengthMs: number;
  left: number;
  top: number;
  canvas: Canvas;
}

/** One state's frames at their final size, before their colours are reduced. */
export interface Reel {
  playback: Playback;
  motion: SpriteMotion;
  frames: ReelFrame[];
}

export type Reels = Partial<Record<State, Reel>>;
