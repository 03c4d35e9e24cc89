// A colour of the scenery is 0xRRGGBB, which keeps its precision through several mixes. An ink is RGB565.
import { wrapAdd, wrapMul } from '../runtime/integer.ts';

/** Shares of a colour count in 256ths. */
export const FULL_SHARE = 256;

export function blended(from: number, to: number, share: number): number {
  const kept = FULL_SHARE - share;
  // Red and blue go together, and need all 32 bits.
  const redAndBlue = wrapAdd(wrapMul(from & 0xff00ff, kept), wrapMul(to & 0xff00ff, share));
  const green = (from & 0xff00) * kept + (to & 0xff00) * share;
  return ((redAndBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}

/** How a colour looks under a coloured light. */
export function tinted(colour: number, tint: number): number {
  const red = ((colour >> 16) * ((tint >> 16) + 1)) >> 8;
  const green = (((colour >> 8) & 0xff) * (((tint >> 8) & 0xff) + 1)) >> 8;
  const blue = ((colour & 0xff) * ((tint & 0xff) + 1)) >> 8;
  return red * 0x10000 + green * 0x100 + blue;
}

export function asInk(colour: number): number {
  return ((colour >> 8) & 0xf800) | ((colour >> 5) & 0x07e0) | ((colour >> 3) & 0x001f);
}

export function blendedInk(from: number, to: number, share: number): number {
  return asInk(blended(from, to, share));
}
