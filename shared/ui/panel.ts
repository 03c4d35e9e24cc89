import { type Canvas, fillBox } from '../canvas/canvas.ts';

// RGB565.
export const INK_COLOUR = 0x28a4;
export const PAPER_COLOUR = 0xffdd;
export const ACCENT_COLOUR = 0xc1c6;
export const FAINT_COLOUR = 0xde76;
export const GO_COLOUR = 0x1c68;
export const LIT_COLOUR = 0xff35;
export const URGENT_COLOUR = 0xfe09;
export const QUIET_COLOUR = 0x72cb;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function fillRounded(canvas: Canvas, box: Box, inset: number, colour: number): void {
  const left = box.left + inset;
  const top = box.top + inset;
  const width = box.width - 2 * inset;
  const height = box.height - 2 * inset;
  fillBox(canvas, left + 1, top, width - 2, 1, colour);
  fillBox(canvas, left, top + 1, width, height - 2, colour);
  fillBox(canvas, left + 1, top + height - 1, width - 2, 1, colour);
}

/** Paper with an ink edge: what bubbles, menus and cards are made of. */
export function drawPanel(canvas: Canvas, box: Box): void {
  // Ink only where it will show: a large panel would cost twice its pixels.
  fillBox(canvas, box.left + 1, box.top, box.width - 2, 2, INK_COLOUR);
  fillBox(canvas, box.left + 1, box.top + box.height - 2, box.width - 2, 2, INK_COLOUR);
  fillBox(canvas, box.left, box.top + 1, 1, box.height - 2, INK_COLOUR);
  fillBox(canvas, box.left + box.width - 1, box.top + 1, 1, box.height - 2, INK_COLOUR);
  fillRounded(canvas, box, 1, PAPER_COLOUR);
}
