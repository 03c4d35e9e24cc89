import { DEGREE, ONE, PIXEL, sine, times } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import type { SpriteMotion } from '../spec/characters.ts';

/** How a whole sprite is moved, about the middle of its feet. `shiftY` is upwards. */
export interface Sway {
  shiftX: number;
  shiftY: number;
  lean: number;
  /** A fraction of the usual height. The width gives way in return. */
  height: number;
  /** Below 1 as it turns aside, and below 0 once it has turned its back. */
  width: number;
}

/** From -1 to 1 and back, as a fraction. */
function waveOf(elapsedMs: number, periodMs: number): number {
  return sine(div((elapsedMs % periodMs) * 360 * DEGREE, periodMs));
}

export function swayAt(motion: SpriteMotion, elapsedMs: number): Sway {
  const sway: Sway = { shiftX: 0, shiftY: 0, lean: 0, height: ONE, width: ONE };
  switch (motion) {
    case 'none':
      break;
    case 'bob':
      sway.shiftY = times(3 * PIXEL, Math.abs(waveOf(elapsedMs, 2000)));
      break;
    case 'wiggle':
      sway.lean = times(4 * DEGREE, waveOf(elapsedMs, 667));
      break;
    case 'squash':
      sway.height = ONE - div(Math.abs(waveOf(elapsedMs, 1500)), 8);
      break;
    case 'shake':
      sway.shiftX = times(3 * PIXEL, waveOf(elapsedMs, 333));
      break;
    case 'sigh':
      sway.height = ONE - div(ONE - waveOf(elapsedMs + 750, 3000), 32);
      break;
    case 'hop': {
      // It is in the air for one half of the wave, and crouches for the other.
      const spring = waveOf(elapsedMs, 833);
      sway.shiftY = times(8 * PIXEL, Math.max(spring, 0));
      sway.height = ONE + div(Math.min(spring, 0), 10);
      break;
    }
    case 'tilt':
      sway.lean = times(5 * DEGREE, waveOf(elapsedMs, 1667));
      sway.shiftY = 2 * PIXEL;
      break;
    case 'float':
      sway.shiftY = 4 * PIXEL + times(3 * PIXEL, waveOf(elapsedMs, 3000));
      break;
    case 'wave':
      sway.lean = times(3 * DEGREE, waveOf(elapsedMs, 1000));
      sway.shiftX = times(-2 * PIXEL, waveOf(elapsedMs, 1000));
      break;
  }
  return sway;
}
