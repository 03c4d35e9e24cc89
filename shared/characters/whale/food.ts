import { bitten, inked } from '../common/stamps/inked.ts';
import type { StampDesign } from '../design.ts';

const FISH = `
  .......OOOO.........
  ....oooooooo......oo
  ..oooooyoooooo...ooO
  .ooww#ooyoooooo.oooO
  oooww#ooyooOoooooooO
  ooooooooyoOOoooooOO.
  #ooooooyooooooooooOO
  .yyyyyyyyyyyyOO.OOOO
  ..yyyyyyyyyyOO...OOO
  ....YYYYYYYY......OO
`;

const BONES = `
  ....oo............oo
  ..oooo..w..w.....ooO
  .ooww#..w..w..w.oooO
  oooww#..w..w..w.oooO
  oooooowwwwwwwwwwoOO.
  #ooooo..w..w..w.ooOO
  .yyyyy..w..w..w.OOOO
  ..yyyy..w..w.....OOO
  ....YY............OO
`;

/** Whole, and after each bite. */
export const FOOD: StampDesign[] = [
  bitten(FISH),
  bitten(FISH, [10, 0, 3.6]),
  bitten(FISH, [9, 1, 4], [12, 2, 3]),
  inked(BONES),
];
