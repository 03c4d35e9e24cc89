import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { div } from '../runtime/integer.ts';
import { drawLabel, labelWidth } from '../text/draw-text.ts';
import { type Font, LINE_HEIGHT } from '../text/font.ts';
import { ACCENT_COLOUR, type Box, drawPanel, INK_COLOUR, PAPER_COLOUR } from './panel.ts';

export const NO_ITEM = -1;

const MENU_EDGE = 2;
const MENU_ROW = LINE_HEIGHT + 1;
const SIGN_WIDTH = 11;
const MAX_LABEL_WIDTH = 108;

/** `chosen` puts a tick before the label, and `more` an arrow after it. */
export type MenuSign = 'none' | 'chosen' | 'more';

export interface MenuItem {
  label: Readonly<Uint8Array>;
  sign: MenuSign;
}

/** The box that a menu needs, with its top left at 0, 0. */
export function measureMenu(font: Font, items: readonly MenuItem[]): Box {
  let widest = 0;
  for (const item of items) widest = Math.max(widest, labelWidth(font, item.label, MAX_LABEL_WIDTH));
  return {
    left: 0,
    top: 0,
    width: widest + 2 * (SIGN_WIDTH + MENU_EDGE),
    height: items.length * MENU_ROW + 2 * MENU_EDGE,
  };
}

/** The index of the item at a point, or `NO_ITEM`. */
export function menuItemAt(box: Box, x: number, y: number): number {
  const down = y - box.top - MENU_EDGE;
  const isInside = x >= box.left && x < box.left + box.width && down >= 0 && down < box.height - 2 * MENU_EDGE;
  return isInside ? div(down, MENU_ROW) : NO_ITEM;
}

function drawSign(canvas: Canvas, sign: MenuSign, box: Box, top: number, colour: number): void {
  if (sign === 'chosen') {
    for (let step = 0; step < 7; step++)
      fillBox(canvas, box.left + 4 + step, top + 9 - Math.abs(step - 2), 1, 2, colour);
  } else if (sign === 'more') {
    for (let step = 0; step < 4; step++)
      fillBox(canvas, box.left + box.width - 9 + step, top + 4 + step, 1, 7 - 2 * step, colour);
  }
}

export function drawMenu(canvas: Canvas, font: Font, items: readonly MenuItem[], box: Box, highlighted: number): void {
  drawPanel(canvas, box);
  for (let index = 0; index < items.length; index++) {
    const top = box.top + MENU_EDGE + index * MENU_ROW;
    const isLit = index === highlighted;
    if (isLit) fillBox(canvas, box.left + MENU_EDGE, top, box.width - 2 * MENU_EDGE, MENU_ROW, ACCENT_COLOUR);
    const indent = MENU_EDGE + SIGN_WIDTH;
    const colour = isLit ? PAPER_COLOUR : INK_COLOUR;
    drawLabel(canvas, font, items[index].label, {
      left: box.left + indent,
      top: top + 1,
      width: box.width - 2 * indent,
      colour,
    });
    drawSign(canvas, items[index].sign, box, top, isLit ? PAPER_COLOUR : ACCENT_COLOUR);
  }
}
