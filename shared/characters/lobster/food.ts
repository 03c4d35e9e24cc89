import { bitten } from '../common/stamps/inked.ts';
import type { StampDesign } from '../design.ts';

const COOKIE = `
  .....ttttt.....
  ...ttttttttt...
  ..tttcctttttt..
  .ttttcctttcctT.
  .tttttttttcctT.
  ttcctttttttttTT
  ttccttttttttttT
  tttttttcctttttT
  tttttttcctttcTT
  tttctttttttttTT
  .ttcctttttttTT.
  .TttttttcctTTT.
  ..TTttttccTTT..
  ...TTTTTTTTT...
  .....TTTTT.....
`;

/** Whole, and after each bite. */
export const FOOD: StampDesign[] = [
  bitten(COOKIE),
  bitten(COOKIE, [7, 0, 4.2]),
  bitten(COOKIE, [4, 1, 5], [10, 1, 5]),
  bitten(COOKIE, [2, 3, 5], [7, 4, 5], [12, 3, 5]),
];
