import { rgb } from '../../canvas/canvas.ts';
import type { Vector } from '../../maths/vector.ts';
import { BONES, type Bone } from '../../rig/pose.ts';
import type { Tones } from '../../rig/rig.ts';
import type { BonePair, BoneValues, ColourDesign, Triple } from '../design.ts';

/** Rounds halves away from zero, so that mirror images stay exact. */
export function fixed(value: number, unit: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * unit)) | 0;
}

export function vectorOf([x, y, z]: Triple, unit: number): Vector {
  return { x: fixed(x, unit), y: fixed(y, unit), z: fixed(z, unit) };
}

export function colourOf(hex: string): number {
  const value = Number.parseInt(hex.slice(1), 16);
  return rgb(value >> 16, (value >> 8) & 0xff, value & 0xff);
}

export function tonesOf(colour: ColourDesign): Tones {
  const [shadow, body, light] = typeof colour === 'string' ? [colour, colour, colour] : colour;
  return { shadow: colourOf(shadow), body: colourOf(body), light: colourOf(light) };
}

export const mirrorPlace = ([x, y, z]: Triple): Triple => [-x, y, z];
export const mirrorTurn = ([x, y, z]: Triple): Triple => [x, -y, -z];

export function isBone(name: string): name is Bone {
  return (BONES as readonly string[]).includes(name);
}

/** A bone's own value, or else its pair's. */
export function valueFor(bone: Bone, values: BoneValues, mirror: (value: Triple) => Triple): Triple | undefined {
  const ofPair = /[LR]$/.test(bone) ? values[bone.slice(0, -1) as BonePair] : undefined;
  return values[bone] ?? (ofPair && bone.endsWith('R') ? mirror(ofPair) : ofPair);
}

export function recordFrom<K extends string, V>(keys: readonly K[], valueAt: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<K, V>;
}
