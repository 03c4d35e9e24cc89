import { STANDING_STILL } from '../../../shared/characters/routines.ts';
import { DEGREE } from '../../../shared/maths/fixed.ts';
import { type Act, MAX_ACT_LAYERS, noAct } from '../../../shared/motion/act.ts';
import { DANCE_HEAD_BYTES, DANCE_MOVED_AT } from '../../../shared/motion/dance.ts';
import { chance, type Random, roll } from '../../../shared/pet/random.ts';
import { BONES } from '../../../shared/rig/pose.ts';
import { MASKS, PROCEDURAL_COUNT } from '../../../shared/spec/motions.ts';
import { writeDance } from '../../features/motions/write-dance.ts';

/** Sound, but its frames are noise. */
export function someDance(random: Random, frames = roll(random, 1, 12)): Uint8Array {
  const dance = writeDance(Array(frames).fill(STANDING_STILL.keys[0].pose), new Set());
  for (const at of [DANCE_MOVED_AT, DANCE_MOVED_AT + 1]) dance[at] = roll(random, 0, 255);
  for (let at = DANCE_HEAD_BYTES; at < dance.length; at++) dance[at] = roll(random, 0, 255);
  return dance;
}

/** Any motion at any time, with any layers and offsets. */
export function someAct(random: Random): Act {
  const act = noAct();
  if (chance(random, 30)) return act;
  act.motion = roll(random, 0, PROCEDURAL_COUNT + 2);
  act.atMs = roll(random, 0, 1_800_000);
  for (let left = act.motion < PROCEDURAL_COUNT ? 0 : roll(random, 0, MAX_ACT_LAYERS); left > 0; left--)
    act.layers.push({ dance: someDance(random), weight: roll(random, 0, 100), mask: MASKS[roll(random, 0, 3)] });
  const angle = (): number => roll(random, -180, 180) * DEGREE;
  for (const bone of BONES) if (chance(random, 10)) act.offsets[bone] = { x: angle(), y: angle(), z: angle() };
  return act;
}
