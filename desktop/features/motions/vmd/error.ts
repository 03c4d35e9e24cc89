import { MAX_FILE_MB, MAX_FILE_MINUTES, MAX_POSE_MB } from './limits.ts';

const MESSAGES = {
  empty: 'The file is empty: it holds no motion.',
  cutOff: 'The file is cut off. Download or copy it again.',
  damaged: 'The file is damaged: some of its numbers cannot be read.',
  garbled: 'The names in this file were lost when it was saved in another encoding. Use the original file.',
  tooLarge: `The file is too large: the limit is ${MAX_FILE_MB} MB.`,
  poseTooLarge: `The pose is too large: the limit is ${MAX_POSE_MB} MB.`,
  tooLong: `The motion is too long: the limit is ${MAX_FILE_MINUTES} minutes.`,
  unusable:
    'Nothing in this file would move a pet: it moves none of the usual bones or morphs, in Japanese or English.',
  model: 'This is a model, not a motion. Motions are .vmd files.',
  camera: 'This is a camera motion, not a dance or a pose. Load it as a camera.',
  lighting: 'This file holds only lighting, with no dance and no camera.',
  dance: 'This is a dance. Load it as a motion.',
  pose: 'This is a single pose, not a motion. Load it in the pose studio.',
  notVmd: 'This is not a VMD motion file.',
  notVpd: 'This is not a VPD pose file.',
} as const;

export type MotionFileReason = keyof typeof MESSAGES;

/** The message is in English. A page translates the reason. */
export class MotionFileError extends Error {
  constructor(readonly reason: MotionFileReason) {
    super(MESSAGES[reason]);
  }
}
