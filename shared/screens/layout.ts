import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/screen.ts';
import type { Box } from '../ui/panel.ts';

export const BAR_HEIGHT = 15;
/** The place of a card. */
export const BELOW_BAR: Box = {
  left: 2,
  top: BAR_HEIGHT + 2,
  width: SCREEN_WIDTH - 4,
  height: SCREEN_HEIGHT - BAR_HEIGHT - 4,
};
export const WHITE_COLOUR = 0xffff;
