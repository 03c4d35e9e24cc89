import { recordFrom } from '../../../../shared/characters/bake/units.ts';
import { msAtFrame, plainLook } from '../../../../shared/pet/look.ts';
import type { Rig } from '../../../../shared/rig/rig.ts';
import { STATES } from '../../../../shared/spec/states.ts';
import { paintPet } from '../../../base/picture/paint.ts';
import type { Reels } from './reel.ts';

/** Films each of a rig's clips, for a platform that cannot be sent the rig itself. */
export function rigReels(rig: Rig, side: number): Reels {
  return recordFrom(STATES, (state) => ({
    playback: rig.clips[state].loops ? 'loop' : 'once',
    motion: 'none',
    frames: Array.from({ length: rig.clips[state].frames }, (_, frame) => ({
      lengthMs: msAtFrame(frame + 1) - msAtFrame(frame),
      left: 0,
      top: 0,
      canvas: paintPet(rig, plainLook(state, frame), side),
    })),
  }));
}
