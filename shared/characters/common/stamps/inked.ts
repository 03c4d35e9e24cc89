import type { StampDesign, Triple } from '../../design.ts';
import { INK } from '../face.ts';

/** One palette keeps all props in the same family. A capital is the shadow of its small letter. */
export const PALETTE = {
  '#': INK,
  w: '#ffffff',
  W: '#c9d6ea',
  s: '#98a4c0',
  S: '#66709a',
  r: '#ff4d5e',
  R: '#c92a4a',
  p: '#ff7fae',
  P: '#e84a8a',
  o: '#ff9a3c',
  O: '#d9682a',
  y: '#ffdc4a',
  Y: '#e8a628',
  g: '#6fe08a',
  e: '#2cc4a8',
  E: '#1c8c8c',
  b: '#4d9bff',
  B: '#3562cc',
  a: '#c4f2ff',
  A: '#6fd0f5',
  v: '#b88cff',
  V: '#8560d8',
  k: '#35305c',
  t: '#f0b864',
  T: '#c9853e',
  c: '#6b3a26',
} as const;

/** A stamp from rows of pixels parted by white space. It gains an outline, so that it reads on any background. */
export function inked(picture: string): StampDesign {
  const fill = picture.trim().split(/\s+/);
  const signAt = (x: number, y: number): string => fill[y - 1]?.[x - 1] ?? '.';
  const isBeside = (x: number, y: number): boolean =>
    [signAt(x - 1, y), signAt(x + 1, y), signAt(x, y - 1), signAt(x, y + 1)].some((sign) => sign !== '.');
  const outlined = (x: number, y: number): string => (signAt(x, y) === '.' && isBeside(x, y) ? '#' : signAt(x, y));
  const width = Math.max(...fill.map((row) => row.length)) + 2;
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => outlined(x, y)).join('');
  return { rows: Array.from({ length: fill.length + 2 }, (_, y) => rowAt(y)), palette: PALETTE };
}

export function lettering(picture: string): StampDesign {
  return { ...inked(picture), lettered: true };
}

/** The same picture with round bites out of it, each as x, y and radius from its top left corner. */
export function bitten(picture: string, ...bites: Triple[]): StampDesign {
  const isEaten = (x: number, y: number): boolean =>
    bites.some(([biteX, biteY, radius]) => Math.hypot(x - biteX, y - biteY) < radius);
  const rows = picture.trim().split(/\s+/);
  return inked(rows.map((row, y) => row.replace(/./g, (sign, x: number) => (isEaten(x, y) ? '.' : sign))).join(' '));
}

/** A stamp with no outline, to lay over another. */
export function bare(picture: string): StampDesign {
  return { rows: picture.trim().split(/\s+/), palette: PALETTE };
}

export function flipped(stamp: StampDesign): StampDesign {
  return { ...stamp, rows: stamp.rows.map((row) => [...row].reverse().join('')) };
}
