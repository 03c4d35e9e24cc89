// Finds where a VMD file's keys lie, without reading them.

import { nameIn } from '../../../base/shift-jis.ts';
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

const NAMES = ['bones', 'morphs', 'cameras', 'lights', 'shadows', 'switches'] as const;
type Section = (typeof NAMES)[number];

/** Where each key of each section begins. */
export interface Sections extends Record<Section, number[]> {
  /** The one that runs past the file's end. It is given as empty, and so are all after it. */
  cutIn?: Section;
}

const KEY_BYTES: Record<Section, number> = {
  bones: BONE_KEY.bytes,
  morphs: MORPH_KEY.bytes,
  cameras: CAMERA_KEY.bytes,
  lights: LIGHT_KEY.bytes,
  shadows: SHADOW_KEY.bytes,
  switches: SWITCH_KEY.bytes,
};
const COUNT_BYTES = 4;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A file may end after any section. */
export function sectionsOf(bytes: Uint8Array): Sections {
  const view = viewOf(bytes);
  const isOld = nameIn(bytes.subarray(0, SIGNATURE_BYTES)).startsWith(OLD_SIGNATURE);
  let next = SIGNATURE_BYTES + (isOld ? OLD_MODEL_NAME_BYTES : MODEL_NAME_BYTES);
  const hasRoomFor = (size: number): boolean => next + size <= bytes.length;

  function keysOf(section: Section): number[] | undefined {
    if (!hasRoomFor(COUNT_BYTES)) return undefined;
    const [count, size] = [view.getUint32(next, true), KEY_BYTES[section]];
    next += COUNT_BYTES;
    const keys: number[] = [];
    while (hasRoomFor((count - keys.length) * size)) {
      if (keys.length === count) return keys;
      keys.push(next);
      next += size + (section === 'switches' ? view.getUint32(next + SWITCH_KEY.count, true) * SWITCH.bytes : 0);
    }
    return undefined;
  }

  const sections: Sections = { bones: [], morphs: [], cameras: [], lights: [], shadows: [], switches: [] };
  for (const section of NAMES) {
    if (next === bytes.length) break;
    const keys = keysOf(section);
    if (!keys) return { ...sections, cutIn: section };
    sections[section] = keys;
  }
  return sections;
}
