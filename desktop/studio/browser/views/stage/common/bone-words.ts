import type { Bone } from '../../../../../../shared/rig/pose.ts';
import type { Phrase } from '../../../core/words.ts';

/** In the order in which they are offered. */
export const BONE_WORDS: Record<Bone, Phrase> = {
  handL: { en: 'Left hand', zh: '左手' },
  handR: { en: 'Right hand', zh: '右手' },
  head: { en: 'Head', zh: '头' },
  chest: { en: 'Chest', zh: '胸' },
  hips: { en: 'Hips', zh: '腰' },
  armL: { en: 'Left arm', zh: '左上臂' },
  armR: { en: 'Right arm', zh: '右上臂' },
  foreL: { en: 'Left forearm', zh: '左前臂' },
  foreR: { en: 'Right forearm', zh: '右前臂' },
  legL: { en: 'Left leg', zh: '左大腿' },
  legR: { en: 'Right leg', zh: '右大腿' },
  shinL: { en: 'Left shin', zh: '左小腿' },
  shinR: { en: 'Right shin', zh: '右小腿' },
  crestL: { en: 'Left crest', zh: '左触角' },
  crestR: { en: 'Right crest', zh: '右触角' },
  tail: { en: 'Tail', zh: '尾巴' },
  tailTip: { en: 'Tail tip', zh: '尾尖' },
  root: { en: 'Whole body', zh: '全身' },
  floor: { en: 'Floor', zh: '地面' },
};

/** Turning about x, y and z. */
export const AXIS_WORDS: Phrase[] = [
  { en: 'Tip', zh: '俯仰' },
  { en: 'Turn', zh: '转动' },
  { en: 'Lean', zh: '侧倾' },
];
