import { DEGREE } from '../../../shared/maths/fixed.ts';
import { type Act, noAct } from '../../../shared/motion/act.ts';
import { type Playhead, shownTimeMs } from '../../../shared/motion/playhead.ts';
import { isProcedural } from '../../../shared/motion/scene.ts';
import { BONES } from '../../../shared/rig/pose.ts';
import { type SceneState, tuningOf, usedBy } from './scene-state.ts';

const NO_DANCE = new Uint8Array();

/** What a character of the scene plays at this moment. A dance that is not to hand is left out. */
export function actOf(
  scene: SceneState,
  character: number,
  playhead: Playhead,
  danceOf: (motion: number) => Uint8Array | undefined,
): Act {
  const motion = usedBy(scene, character);
  const { offsets, layers } = tuningOf(scene, character, motion);
  const act = { ...noAct(), motion, atMs: shownTimeMs(playhead, motion) };
  for (const bone of BONES) {
    const [x, y, z] = offsets[bone] ?? [0, 0, 0];
    act.offsets[bone] = { x: x * DEGREE, y: y * DEGREE, z: z * DEGREE };
  }
  if (isProcedural(motion)) return act;
  for (const { motion: file, weight, mask } of [{ motion, weight: 100, mask: 'whole' as const }, ...layers]) {
    const dance = danceOf(file);
    if (!dance) continue;
    // A list copies what it is given, and a dance may be 300 KB.
    act.layers.push({ dance: NO_DANCE, weight, mask });
    act.layers.at(act.layers.length - 1).dance = dance;
  }
  return act;
}
