import { type Act, completeAct, noAct } from '../../../shared/motion/act.ts';
import type { Playhead } from '../../../shared/motion/playhead.ts';
import { isProcedural } from '../../../shared/motion/scene.ts';
import { offsetDegreesOf, type SceneState, tuningOf, usedBy } from './scene-state.ts';

const NO_DANCE = new Uint8Array();

/** What a character of the scene plays at this moment. */
export function actOf(
  scene: SceneState,
  character: number,
  playhead: Playhead,
  danceOf: (motion: number) => Uint8Array | undefined,
): Act {
  const motion = usedBy(scene, character);
  const tuning = tuningOf(scene, character, motion);
  const act = { ...noAct(), motion };
  for (const { motion: file, weight, mask } of [{ motion, weight: 100, mask: 'whole' as const }, ...tuning.layers]) {
    // A list copies what it is given, and a dance may be 300 KB.
    act.layers.push({ dance: NO_DANCE, weight, mask });
    if (!isProcedural(file)) act.layers.at(act.layers.length - 1).dance = danceOf(file) ?? NO_DANCE;
  }
  completeAct(act, playhead, offsetDegreesOf(tuning));
  return act;
}
