// A VPD file is one pose as text: `Bone0{name`, a move and a turn, `}`, and `Morph0{name`, a weight, `}`.
import { RIGS } from '../../../shared/characters/rigs.ts';
import type { Pose } from '../../../shared/motion/pose.ts';
import { copy } from '../../../shared/runtime/value.ts';
import { drivenBy, drivesFace, type LeftOut, leftOutOf } from './coverage.ts';
import { MotionFileError } from './error.ts';
import { requireKind } from './identify.ts';
import { type BoneKey, type MorphKey, type Motion, motionOf } from './motion.ts';
import { retarget } from './retarget.ts';
import { flipPoint, flipTurn } from './space.ts';
import { textOf } from './text.ts';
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

function motionIn(text: string): Motion {
  const bones: BoneKey[] = [];
  const morphs: MorphKey[] = [];
  for (const [, kind, name, body, end] of text.matchAll(/(Bone|Morph)\d+\s*\{(.*)([^}]*)(\}?)/g)) {
    if (!end) throw new MotionFileError('cutOff');
    // What an editor puts in place of characters that it cannot read or write.
    if (/\ufffd|^\?+$/.test(name)) throw new MotionFileError('garbled');
    if (kind === 'Morph') {
      morphs.push({ name: name.trim(), frame: 0, weight: numbersIn(body, 1)[0] });
      continue;
    }
    const numbers = numbersIn(body, 7);
    const [move, turn] = [flipPoint(numbers), flipTurn(numbers.slice(3))];
    bones.push({ name: name.trim(), frame: 0, move, turn, curve: () => STRAIGHT });
  }
  const promised = /^[ \t]*(\d+);/m.exec(text);
  if (!promised || bones.length < Number(promised[1])) throw new MotionFileError('cutOff');
  if (bones.length + morphs.length === 0) throw new MotionFileError('empty');
  return motionOf(bones, morphs, []);
}

/** What the file does not move, such as a tail, stays as it is in `rest`. Throws a `MotionFileError`. */
export function readVpd(bytes: Uint8Array, rest: Pose = RIGS.lobster.clips.idle.keys[0].pose): PoseFile {
  requireKind(bytes, 'pose');
  const motion = motionIn(textOf(bytes).replace(/\/\/.*/g, ''));
  const drives = drivenBy(motion);
  const [staged] = retarget(motion, [0]);
  const pose = copy(rest);
  for (const bone of drives) pose.turns[bone] = staged.turns[bone];
  if (drives.includes('root')) [pose.shift, pose.height] = [staged.shift, staged.height];
  if (drivesFace(motion)) [pose.eyes, pose.mouth] = [staged.eyes, staged.mouth];
  return { pose, leftOut: leftOutOf(motion) };
}
