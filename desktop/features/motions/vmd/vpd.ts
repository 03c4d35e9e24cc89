// A VPD file is one pose as text: `Bone0{name`, a move and a turn, `}`, and `Morph0{name`, a weight, `}`.
import { RIGS } from '../../../../shared/characters/rigs.ts';
import type { Pose } from '../../../../shared/rig/pose.ts';
import { copy } from '../../../../shared/runtime/value.ts';
import { textOf } from '../../../base/shift-jis.ts';
import { drivenBy, drivesFace, type LeftOut, leftOutOf } from './coverage.ts';
import { MotionFileError } from './error.ts';
import { requireKind } from './identify.ts';
import { MAX_POSE_BYTES } from './limits.ts';
import { type BoneKey, type MorphKey, type Motion, motionOf } from './motion.ts';
import { retarget } from './retarget.ts';
import { flipPoint, flipTurn } from './space.ts';
import { STRAIGHT } from './track.ts';

export interface PoseFile {
  pose: Pose;
  leftOut: LeftOut;
}

function numbersIn(text: string, count: number): number[] {
  const numbers = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => Math.fround(Number(word)));
  if (numbers.length !== count || !numbers.every(Number.isFinite)) throw new MotionFileError('damaged');
  return numbers;
}

// A key reads its numbers when asked, so those of a bone that is left out may be anything.
const boneKey = (name: string, body: string): BoneKey => ({
  name,
  frame: 0,
  get move() {
    return flipPoint(numbersIn(body, 7));
  },
  get turn() {
    return flipTurn(numbersIn(body, 7).slice(3));
  },
  curve: () => STRAIGHT,
});

const morphKey = (name: string, body: string): MorphKey => ({
  name,
  frame: 0,
  get weight() {
    return numbersIn(body, 1)[0];
  },
});

/** What an editor puts in place of characters that it cannot read or write. */
const isGarbled = ({ name }: { name: string }): boolean => /\ufffd|^\?+$/.test(name);

function motionIn(text: string): Motion {
  const bones: BoneKey[] = [];
  const morphs: MorphKey[] = [];
  for (const [, kind, name, body, end] of text.matchAll(/(Bone|Morph)\d+\s*\{(.*)([^}]*)(\}?)/g)) {
    if (!end) throw new MotionFileError('cutOff');
    if (kind === 'Morph') morphs.push(morphKey(name.trim(), body));
    else bones.push(boneKey(name.trim(), body));
  }
  const promised = /^[ \t]*(\d+);/m.exec(text);
  if (!promised || bones.length < Number(promised[1])) throw new MotionFileError('cutOff');
  if (bones.length + morphs.length === 0) throw new MotionFileError('empty');
  const motion = motionOf(bones, morphs, []);
  if (drivenBy(motion).length > 0 || drivesFace(motion)) return motion;
  throw new MotionFileError([...bones, ...morphs].some(isGarbled) ? 'garbled' : 'unusable');
}

/** What the file does not move, such as a tail, stays as it is in `rest`. Throws a `MotionFileError`. */
export function readVpd(bytes: Uint8Array, rest: Pose = RIGS.lobster.clips.idle.keys[0].pose): PoseFile {
  requireKind(bytes, 'pose');
  if (bytes.length > MAX_POSE_BYTES) throw new MotionFileError('poseTooLarge');
  const motion = motionIn(textOf(bytes).replace(/\/\/.*/g, ''));
  const drives = drivenBy(motion);
  const [staged] = retarget(motion, [0]);
  const pose = copy(rest);
  for (const bone of drives) pose.turns[bone] = staged.turns[bone];
  if (drives.includes('root')) [pose.shift, pose.height] = [staged.shift, staged.height];
  if (drivesFace(motion)) [pose.eyes, pose.mouth] = [staged.eyes, staged.mouth];
  return { pose, leftOut: leftOutOf(motion) };
}
