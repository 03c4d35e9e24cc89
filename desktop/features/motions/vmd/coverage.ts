// Which parts of a rig a file drives, and which parts of the file no rig can show.
import type { Bone } from '../../../../shared/rig/pose.ts';
import { SOURCES } from './dancer.ts';
import { MotionFileError } from './error.ts';
import { FACE_MORPHS } from './face.ts';
import { MAX_FRAME } from './limits.ts';
import type { Motion, Tracks } from './motion.ts';

/** Only those that the file moves, and as it spells them. */
export interface LeftOut {
  bones: string[];
  morphs: string[];
}

/** Bones that only make sense together are driven together. */
const DRIVEN: Record<keyof typeof SOURCES, readonly Bone[]> = {
  stance: ['root', 'hips', 'chest', 'legL', 'shinL', 'legR', 'shinR'],
  chest: ['chest'],
  head: ['head'],
  armL: ['armL', 'foreL'],
  armR: ['armR', 'foreR'],
  fingerL: ['handL'],
  fingerR: ['handR'],
};

const FOLLOWED_BONES = Object.values(SOURCES).flat();

export function drivenBy(motion: Motion): Bone[] {
  const parts = Object.keys(DRIVEN) as (keyof typeof DRIVEN)[];
  return parts.flatMap((part) => (SOURCES[part].some((name) => motion.bones.has(name)) ? DRIVEN[part] : []));
}

export function drivesFace(motion: Motion): boolean {
  return FACE_MORPHS.some((name) => motion.morphs.has(name));
}

/** Only the tracks that a rig follows are judged. */
export function requireUsable({ bones, morphs }: Motion): void {
  const tracks = [...FOLLOWED_BONES.map((name) => bones.get(name)), ...FACE_MORPHS.map((name) => morphs.get(name))];
  const ends = tracks.flatMap((track) => track?.at(-1)?.frame ?? []);
  if (ends.length === 0) throw new MotionFileError('unusable');
  if (Math.max(...ends) > MAX_FRAME) throw new MotionFileError('tooLong');
}

function namesOutside(tracks: Tracks, used: readonly string[]): string[] {
  return [...tracks].filter(([plain]) => !used.includes(plain)).map(([, track]) => track[0].name);
}

export function leftOutOf(motion: Motion): LeftOut {
  return {
    bones: namesOutside(motion.bones, FOLLOWED_BONES),
    morphs: namesOutside(motion.morphs, FACE_MORPHS),
  };
}
