// Every kind of panel on one canvas, so that the two platforms' pictures of them can be compared.
import type { Canvas } from '../canvas/canvas.ts';
import type { Font } from '../text/font.ts';
import { drawBubble } from './bubble.ts';
import { drawCard } from './card.ts';
import { drawMenu, type MenuItem, measureMenu } from './menu.ts';
import type { Box } from './panel.ts';

export const SAMPLER_SIZE = 192;

/** The card and the bubble say what the menu's first item does. */
export function drawSampler(canvas: Canvas, font: Font, items: readonly MenuItem[], scroll: number): void {
  const text = items[0].label;
  const head: Box = { left: 0, top: 90, width: 40, height: 40 };
  drawCard(
    canvas,
    font,
    { title: text, body: text, footer: text },
    { left: 0, top: 0, width: 192, height: 80 },
    scroll,
  );
  drawBubble(canvas, font, text, head, { left: 0, top: 82, width: 192, height: 64 });

  const box = measureMenu(font, items);
  box.top = 150;
  drawMenu(canvas, font, items, box, scroll);
}
