// What lies over the beach on the pet's own screen.
import type { Square } from '../../draw/rasterise.ts';
import { div } from '../../runtime/integer.ts';
import { bytesOf, Text } from '../../runtime/text.ts';
import { PET_SIZE, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/screen.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { drawBubble } from '../../ui/bubble.ts';
import { ACCENT_COLOUR, type Box, drawPanel, INK_COLOUR } from '../../ui/panel.ts';
import { PHRASES } from '../../ui/phrases/phrases.ts';
import { JOIN_FAULT_PHRASES, SETUP_PHRASES } from '../../ui/phrases/setup-phrases.ts';
import { BELOW_BAR } from '../layout.ts';
import type { Painter } from '../painter.ts';
import type { WifiView } from '../view.ts';
import type { Home } from './home.ts';

/** Along the bottom of the screen. */
export function drawJoinFault(painter: Painter, wifi: WifiView): void {
  const top = SCREEN_HEIGHT - 2 * LINE_HEIGHT - 8;
  const title = new Text(64, `${painter.say(SETUP_PHRASES.cannotJoin)}${wifi.failedSsid}`);
  const cause = painter.say(SETUP_PHRASES[JOIN_FAULT_PHRASES[wifi.fault]]);
  drawPanel(painter.canvas, { left: 2, top, width: SCREEN_WIDTH - 4, height: 2 * LINE_HEIGHT + 6 });
  painter.write(title.toString(), 7, top + 3, SCREEN_WIDTH - 14, ACCENT_COLOUR);
  painter.write(cause, 7, top + 3 + LINE_HEIGHT, SCREEN_WIDTH - 14, INK_COLOUR);
}

export function drawHome(painter: Painter, home: Home, { left, top }: Square): void {
  if (home.showsKeys) painter.drawHelp(painter.say(PHRASES.keys));
  if (!home.greets) return;
  const head: Box = { left: left + div(PET_SIZE, 5), top, width: div(PET_SIZE * 3, 5), height: div(PET_SIZE, 2) };
  drawBubble(painter.canvas, painter.font, bytesOf(painter.say(PHRASES.greeting)), head, BELOW_BAR);
}
