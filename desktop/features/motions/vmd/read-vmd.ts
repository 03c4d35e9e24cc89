import { nameIn } from '../../../base/shift-jis.ts';
import { MotionFileError } from './error.ts';
import { BONE_KEY, MORPH_KEY, NAME_BYTES, SWITCH, SWITCH_KEY } from './format.ts';
import { requireKind } from './identify.ts';
import { type BoneKey, type MorphKey, type Motion, motionOf, type SwitchKey } from './motion.ts';
import { sectionsOf, viewOf } from './sections.ts';
import { flipPoint, flipTurn, type Point, type Turn } from './space.ts';
import type { Curve } from './track.ts';

export function floatsIn(view: DataView, at: number, count: number): number[] {
  const floats: number[] = [];
  for (let index = 0; index < count; index++) floats.push(view.getFloat32(at + 4 * index, true));
  if (!floats.every(Number.isFinite)) throw new MotionFileError('damaged');
  return floats;
}

/** It reads its values when asked. A file has up to half a million keys, and most are of bones that are left out. */
class StoredBoneKey implements BoneKey {
  readonly frame: number;

  constructor(
    readonly name: string,
    private readonly view: DataView,
    private readonly at: number,
  ) {
    this.frame = view.getUint32(at + BONE_KEY.frame, true);
  }

  /** The move, and then the turn. */
  private get numbers(): number[] {
    return floatsIn(this.view, this.at + BONE_KEY.move, 7);
  }

  get move(): Point {
    return flipPoint(this.numbers);
  }

  get turn(): Turn {
    return flipTurn(this.numbers.slice(3));
  }

  /** Each row of 16 bytes repeats the one above, a byte further left. Only a row's own channel can be trusted. */
  curve(channel: number): Curve {
    const { view } = this;
    const at = this.at + BONE_KEY.curves + 16 * channel;
    return [view.getUint8(at), view.getUint8(at + 4), view.getUint8(at + 8), view.getUint8(at + 12)];
  }
}

class StoredMorphKey implements MorphKey {
  readonly frame: number;

  constructor(
    readonly name: string,
    private readonly view: DataView,
    private readonly at: number,
  ) {
    this.frame = view.getUint32(at + MORPH_KEY.frame, true);
  }

  get weight(): number {
    return floatsIn(this.view, this.at + MORPH_KEY.weight, 1)[0];
  }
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

  const boneKey = (at: number): BoneKey => new StoredBoneKey(nameAt(at), view, at);
  const morphKey = (at: number): MorphKey => new StoredMorphKey(nameAt(at), view, at);

  const switchKeys = (at: number): SwitchKey[] =>
    Array.from({ length: view.getUint32(at + SWITCH_KEY.count, true) }, (_, index) => {
      const start = at + SWITCH_KEY.bytes + index * SWITCH.bytes;
      const frame = view.getUint32(at + SWITCH_KEY.frame, true);
      return { name: nameAt(start, SWITCH.isOn), frame, isOn: bytes[start + SWITCH.isOn] !== 0 };
    });

  const { bones, morphs, switches } = sectionsOf(bytes);
  return motionOf(bones.map(boneKey), morphs.map(morphKey), switches.flatMap(switchKeys));
}
