// Finds where a VMD file's keys lie, without reading them.
import { MotionFileError } from './error.ts';
import {
  BONE_KEY,
  CAMERA_KEY,
  LIGHT_KEY,
  MODEL_NAME_BYTES,
  MORPH_KEY,
  OLD_MODEL_NAME_BYTES,
  OLD_SIGNATURE,
  SHADOW_KEY,
  SIGNATURE_BYTES,
  SWITCH,
  SWITCH_KEY,
} from './format.ts';
import { nameIn } from './text.ts';

/** Where each key of each section begins. */
export type Sections = Record<'bones' | 'morphs' | 'cameras' | 'lights' | 'shadows' | 'switches', number[]>;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A file may end after any section, but not inside one. */
export function sectionsOf(bytes: Uint8Array): Sections {
  const view = viewOf(bytes);
  let next = 0;

  function take(size: number): number {
    if (next + size > bytes.length) throw new MotionFileError('cutOff');
    next += size;
    return next - size;
  }

  function takeSwitchKey(): number {
    const at = take(SWITCH_KEY.bytes);
    take(view.getUint32(at + SWITCH_KEY.count, true) * SWITCH.bytes);
    return at;
  }

  function section(takeKey: () => number): number[] {
    const keys: number[] = [];
    if (next === bytes.length) return keys;
    for (let left = view.getUint32(take(4), true); left > 0; left--) keys.push(takeKey());
    return keys;
  }

  const isOld = nameIn(bytes.subarray(0, SIGNATURE_BYTES)).startsWith(OLD_SIGNATURE);
  take(SIGNATURE_BYTES + (isOld ? OLD_MODEL_NAME_BYTES : MODEL_NAME_BYTES));
  return {
    bones: section(() => take(BONE_KEY.bytes)),
    morphs: section(() => take(MORPH_KEY.bytes)),
    cameras: section(() => take(CAMERA_KEY.bytes)),
    lights: section(() => take(LIGHT_KEY.bytes)),
    shadows: section(() => take(SHADOW_KEY.bytes)),
    switches: section(takeSwitchKey),
  };
}
