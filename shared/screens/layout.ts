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
/** The place of a card that wants every line, while no banner lies over the bar. */
export const WHOLE_SCREEN: Box = { left: 0, top: 0, width: SCREEN_WIDTH, height: SCREEN_HEIGHT };
export const WHITE_COLOUR = 0xffff;
