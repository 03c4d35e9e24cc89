import { bitten, inked } from '../common/stamps/inked.ts';
import type { StampDesign } from '../design.ts';

/** Green, to stand out against the white belly and the orange scarf alike. */
const FISH = `
  .......EEEE.........
  ....eeeeeeee......ee
  ..eeeeegeeeeee...eeE
  .eeww#eegeeeeee.eeeE
  eeeww#eegeeEeeeeeeeE
  eeeeeeeegeEEeeeeeEE.
  #eeeeeegeeeeeeeeeeEE
  .ggggggggggggEE.EEEE
  ..ggggggggggEE...EEE
  ....eeeeeeee......EE
`;

const BONES = `
  ....ee............ee
  ..eeee..w..w.....eeE
  .eeww#..w..w..w.eeeE
  eeeww#..w..w..w.eeeE
  eeeeeewwwwwwwwwweEE.
  #eeeee..w..w..w.eeEE
  .ggggg..w..w..w.EEEE
  ..gggg..w..w.....EEE
  ....ee............EE
`;

/** Whole, and after each bite. */
export const FOOD: StampDesign[] = [
  bitten(FISH),
  bitten(FISH, [10, 0, 3.6]),
  bitten(FISH, [9, 1, 4], [12, 2, 3]),
  inked(BONES),
];
