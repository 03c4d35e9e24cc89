import { MotionFileError } from './error.ts';
import { BONE_KEY, MORPH_KEY, NAME_BYTES, SWITCH, SWITCH_KEY, VMD_FRAME_MS } from './format.ts';
import { requireKind } from './identify.ts';
import { MAX_FILE_MINUTES } from './limits.ts';
import { type BoneKey, type MorphKey, type Motion, motionOf, type Named, type SwitchKey } from './motion.ts';
import { sectionsOf, viewOf } from './sections.ts';
import { flipPoint, flipTurn } from './space.ts';
import { nameIn } from './text.ts';
import type { Curve } from './track.ts';

const MAX_FRAME = Math.round((MAX_FILE_MINUTES * 60_000) / VMD_FRAME_MS);

export function frameIn(view: DataView, at: number): number {
  const frame = view.getUint32(at, true);
  if (frame > MAX_FRAME) throw new MotionFileError('tooLong');
  return frame;
}

export function floatsIn(view: DataView, at: number, count: number): number[] {
  const floats: number[] = [];
  for (let index = 0; index < count; index++) floats.push(view.getFloat32(at + 4 * index, true));
  if (!floats.every(Number.isFinite)) throw new MotionFileError('damaged');
  return floats;
}

export function readVmd(bytes: Uint8Array): Motion {
  requireKind(bytes, 'dance');
  const view = viewOf(bytes);
  /** Thousands of keys share a few names. */
  const names = new Map<string, string>();
  function nameAt(at: number, size = NAME_BYTES): string {
    let raw = '';
    for (let end = at; end < at + size && bytes[end] !== 0; end++) raw += String.fromCharCode(bytes[end]);
    const name = names.get(raw) ?? nameIn(bytes.subarray(at, at + size));
    names.set(raw, name);
    return name;
  }

  /** Each row of 16 bytes repeats the one above, a byte further left. Only the head of a row can be trusted. */
  function curveAt(key: number, channel: number): Curve {
    const at = key + BONE_KEY.curves + 16 * channel;
    return [bytes[at], bytes[at + 4], bytes[at + 8], bytes[at + 12]];
  }

  const boneKey = (at: number): Named<BoneKey> => [
    nameAt(at),
    {
      frame: frameIn(view, at + BONE_KEY.frame),
      move: flipPoint(floatsIn(view, at + BONE_KEY.move, 3)),
      turn: flipTurn(floatsIn(view, at + BONE_KEY.turn, 4)),
      curves: [curveAt(at, 0), curveAt(at, 1), curveAt(at, 2), curveAt(at, 3)],
    },
  ];

  const morphKey = (at: number): Named<MorphKey> => [
    nameAt(at),
    { frame: frameIn(view, at + MORPH_KEY.frame), weight: floatsIn(view, at + MORPH_KEY.weight, 1)[0] },
  ];

  const switchKeys = (at: number): Named<SwitchKey>[] =>
    Array.from({ length: view.getUint32(at + SWITCH_KEY.count, true) }, (_, index) => {
      const start = at + SWITCH_KEY.bytes + index * SWITCH.bytes;
      const frame = view.getUint32(at + SWITCH_KEY.frame, true);
      return [nameAt(start, SWITCH.isOn), { frame, isOn: bytes[start + SWITCH.isOn] !== 0 }];
    });

  const { bones, morphs, switches } = sectionsOf(bytes);
  return motionOf(bones.map(boneKey), morphs.map(morphKey), switches.flatMap(switchKeys));
}
