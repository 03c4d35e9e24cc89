// What SETUP's pages are made of, apart from lists.
import { div, isqrt } from '../../runtime/integer.ts';
import { bytesOf, Text } from '../../runtime/text.ts';
import { MAX_TYPED_BYTES } from '../../spec/chat.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/screen.ts';
import { drawParagraph, type Pen } from '../../text/draw-text.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { ACCENT_COLOUR, FAINT_COLOUR, INK_COLOUR, PAPER_COLOUR } from '../../ui/panel.ts';
import { WHITE_COLOUR } from '../layout.ts';
import type { Painter } from '../painter.ts';

export const SETUP_BAND = 18;
export const SETUP_MARGIN = 8;
export const SETUP_WIDTH = SCREEN_WIDTH - 2 * SETUP_MARGIN;
export const SETUP_GREEN = 0x2c29;
/** The place of the words under a badge or a spinner. */
export const SETUP_MESSAGE_TOP = 66;
const SETUP_MIDDLE = div(SCREEN_WIDTH, 2);
const SETUP_SIGN_TOP = 34;

/** Fills the whole screen. */
export function drawSheet(painter: Painter, title: string): void {
  painter.fill(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, PAPER_COLOUR);
  painter.fill(0, 0, SCREEN_WIDTH, SETUP_BAND, ACCENT_COLOUR);
  painter.write(title, SETUP_MARGIN, 2, SETUP_WIDTH, PAPER_COLOUR);
}

export function drawSheetFooter(painter: Painter, text: string, colour: number): void {
  const top = SCREEN_HEIGHT - SETUP_BAND + 1;
  painter.fill(0, top, SCREEN_WIDTH, 1, FAINT_COLOUR);
  painter.write(text, SETUP_MARGIN, top + 2, SETUP_WIDTH, colour);
}

/** At most two lines. */
export function drawSheetText(painter: Painter, text: string, top: number, colour: number): void {
  const pen: Pen = { left: SETUP_MARGIN, top, width: SETUP_WIDTH, colour };
  drawParagraph(painter.canvas, painter.font, bytesOf(text), pen, 2);
}

/** Each line in the middle of the screen. */
export function drawCentred(painter: Painter, message: string, firstTop: number, colour: number): void {
  const text = new Text(MAX_TYPED_BYTES, `${message}\n`);
  for (let from = 0, top = firstTop; text.indexOf('\n', from) >= 0; top += LINE_HEIGHT) {
    const end = text.indexOf('\n', from);
    const line = text.slice(from, end);
    painter.write(line, SETUP_MIDDLE - div(painter.widthOf(line, SETUP_WIDTH), 2), top, SETUP_WIDTH, colour);
    from = end + 1;
  }
}

/** A box with the end of a text, or with that many dots, and a cursor. */
export function drawField(painter: Painter, typed: string, dots: number, top: number): void {
  const room = SETUP_WIDTH - 14;
  const text = new Text(MAX_TYPED_BYTES, typed);
  const tail = text.slice(painter.startOfTail(typed, room));
  painter.fillRounded(SETUP_MARGIN, top, SETUP_WIDTH, 22, INK_COLOUR);
  painter.fillRounded(SETUP_MARGIN + 1, top + 1, SETUP_WIDTH - 2, 20, WHITE_COLOUR);
  painter.write(tail, SETUP_MARGIN + 6, top + 4, room, INK_COLOUR);
  let left = SETUP_MARGIN + 6 + painter.widthOf(tail);
  for (let dot = 0; dot < Math.min(dots, div(room, 7)); dot++) {
    painter.fillRounded(left, top + 9, 5, 5, INK_COLOUR);
    left += 7;
  }
  painter.fill(left + 1, top + 4, 1, 14, ACCENT_COLOUR);
}

/** Moving dots over some words. */
export function drawSpinner(painter: Painter, beat: number, text: string): void {
  for (let dot = 0; dot < 4; dot++) {
    const isLit = beat % 4 === dot;
    const top = SETUP_SIGN_TOP + (isLit ? 11 : 14);
    painter.fillRounded(SETUP_MIDDLE - 21 + 12 * dot, top, 6, 6, isLit ? ACCENT_COLOUR : FAINT_COLOUR);
  }
  drawCentred(painter, text, SETUP_MESSAGE_TOP, INK_COLOUR);
}

/** A tick or an exclamation mark, over some words. */
export function drawBadge(painter: Painter, isGood: boolean, text: string): void {
  for (let y = 0; y < 22; y++) {
    const half = div(isqrt(22 * 22 - (2 * y - 21) * (2 * y - 21)) + 1, 2);
    painter.fill(SETUP_MIDDLE - half, SETUP_SIGN_TOP + y, 2 * half, 1, isGood ? SETUP_GREEN : ACCENT_COLOUR);
  }
  if (isGood) {
    for (let step = 0; step < 11; step++)
      painter.fill(SETUP_MIDDLE - 5 + step, SETUP_SIGN_TOP + 13 - Math.abs(step - 3), 1, 3, PAPER_COLOUR);
  } else {
    painter.fill(SETUP_MIDDLE - 1, SETUP_SIGN_TOP + 5, 2, 8, PAPER_COLOUR);
    painter.fill(SETUP_MIDDLE - 1, SETUP_SIGN_TOP + 15, 2, 2, PAPER_COLOUR);
  }
  drawCentred(painter, text, SETUP_MESSAGE_TOP, INK_COLOUR);
}
