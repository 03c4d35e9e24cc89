// A rig has a few whole expressions, where a file mixes morphs. The strongest morph wins.
import type { Eyes, Mouth } from '../../../../shared/rig/pose.ts';
import { type Motion, weightAt } from './motion.ts';

const EYES_OF: Readonly<Record<string, Eyes>> = {
  笑い: 'happy',
  まばたき: 'shut',
  ウィンク: 'winkLeft',
  ウィンク2: 'winkLeft',
  ウィンク右: 'winkRight',
  ウィンク2右: 'winkRight',
  はぅ: 'squeezed',
  なごみ: 'shut',
  びっくり: 'wide',
  じと目: 'half',
};

const MOUTH_OF: Readonly<Record<string, Mouth>> = {
  あ: 'open',
  い: 'grin',
  う: 'round',
  え: 'grin',
  えー: 'flat',
  お: 'round',
  ワ: 'grin',
  '▲': 'round',
  '∧': 'frown',
};

export const FACE_MORPHS = [...Object.keys(EYES_OF), ...Object.keys(MOUTH_OF)];

/** Lids show once they are half way. Singing seldom opens a mouth that far. */
const LEAST_FOR_EYES = 0.5;
const LEAST_FOR_MOUTH = 0.25;

/** Morphs add up: half a blink and half a smile close the eyes. */
function strongest<T>(
  looks: Readonly<Record<string, T>>,
  least: number,
  weightOf: (morph: string) => number,
): T | undefined {
  let [total, most] = [0, 0];
  let winner: T | undefined;
  for (const morph in looks) {
    const weight = weightOf(morph);
    total += weight;
    if (weight > most) [most, winner] = [weight, looks[morph]];
  }
  return total >= least ? winner : undefined;
}

export function faceAt(motion: Motion, frame: number): { eyes: Eyes; mouth: Mouth } {
  const weightOf = (morph: string): number => weightAt(motion, morph, frame);
  return {
    eyes: strongest(EYES_OF, LEAST_FOR_EYES, weightOf) ?? 'open',
    mouth: strongest(MOUTH_OF, LEAST_FOR_MOUTH, weightOf) ?? 'smile',
  };
}
