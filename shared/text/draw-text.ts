import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { div } from '../runtime/integer.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import { drawGlyph, type Font, glyphFor, glyphWidth, LINE_HEIGHT } from './font.ts';
import { afterCharacter, characterAt } from './utf8.ts';
import { cutsWord, lineFrom, type TextLine } from './wrap.ts';

const ELLIPSIS = 0x2026;

/** Where text goes, from the top left of its first line, and how wide it may be. */
export interface Pen {
  left: number;
  top: number;
  width: number;
  colour: number;
}

function drawLine(canvas: Canvas, font: Font, text: Readonly<Uint8Array>, line: TextLine, pen: Pen, top: number): void {
  let left = pen.left;
  for (let at = line.from; at < line.to; at = afterCharacter(text, at)) {
    const glyph = glyphFor(font, characterAt(text, at));
    drawGlyph(canvas, font, glyph, left, top, pen.colour);
    left += glyphWidth(font, glyph);
  }
}

/** The rest of a text on one line. If it is too long, it ends in an ellipsis. */
function drawRest(canvas: Canvas, font: Font, text: Readonly<Uint8Array>, from: number, pen: Pen, top: number): void {
  const whole = lineFrom(font, text, from, pen.width, false);
  if (whole.next >= text.length) {
    drawLine(canvas, font, text, whole, pen, top);
    return;
  }
  const ellipsis = glyphFor(font, ELLIPSIS);
  const line = lineFrom(font, text, from, pen.width - glyphWidth(font, ellipsis), false);
  drawLine(canvas, font, text, line, pen, top);
  drawGlyph(canvas, font, ellipsis, pen.left + line.width, top, pen.colour);
}

/** One line, which ends in an ellipsis if the text is too long. */
export function drawLabel(canvas: Canvas, font: Font, text: Readonly<Uint8Array>, pen: Pen): void {
  drawRest(canvas, font, text, 0, pen, pen.top);
}

/** Where the longest end of a line begins that is no wider than `room`. */
export function startOfTail(font: Font, text: Readonly<Uint8Array>, room: number): number {
  let { width } = lineFrom(font, text, 0, LARGEST_INTEGER, false);
  let at = 0;
  for (; at < text.length && width > room; at = afterCharacter(text, at))
    width -= glyphWidth(font, glyphFor(font, characterAt(text, at)));
  return at;
}

/** One line, which loses its middle if it is too long, since names that begin alike often differ at their end. */
export function drawName(canvas: Canvas, font: Font, text: Readonly<Uint8Array>, pen: Pen): void {
  const whole = lineFrom(font, text, 0, LARGEST_INTEGER, false);
  if (whole.width <= pen.width || whole.next < text.length) {
    drawLabel(canvas, font, text, pen);
    return;
  }
  const ellipsis = glyphFor(font, ELLIPSIS);
  const room = pen.width - glyphWidth(font, ellipsis);
  const head = lineFrom(font, text, 0, div(room * 2, 5), false);
  const tail = lineFrom(font, text, startOfTail(font, text, room - head.width), LARGEST_INTEGER, false);
  const tailLeft = pen.left + head.width + glyphWidth(font, ellipsis);
  drawLine(canvas, font, text, head, pen, pen.top);
  drawGlyph(canvas, font, ellipsis, pen.left + head.width, pen.top, pen.colour);
  drawLine(canvas, font, text, tail, { left: tailLeft, top: pen.top, width: tail.width, colour: pen.colour }, pen.top);
}

export function labelWidth(font: Font, text: Readonly<Uint8Array>, maxWidth: number): number {
  const line = lineFrom(font, text, 0, maxWidth, false);
  return line.next < text.length ? maxWidth : line.width;
}

/** A hook that says that a word goes on in the next line. In a command, a cut must not pass for a space. */
export function drawCutMark(canvas: Canvas, left: number, top: number, colour: number): void {
  fillBox(canvas, left + 1, top + 9, 1, 4, colour);
  fillBox(canvas, left - 3, top + 13, 5, 1, colour);
}

/** Draws `count` lines of a wrapped text, after skipping some. Returns where it stopped. */
export function drawLines(
  canvas: Canvas,
  font: Font,
  text: Readonly<Uint8Array>,
  pen: Pen,
  skipped: number,
  count: number,
): number {
  let at = 0;
  for (let index = -skipped; index < count && at < text.length; index++) {
    const line = lineFrom(font, text, at, pen.width, true);
    if (index >= 0) drawLine(canvas, font, text, line, pen, pen.top + index * LINE_HEIGHT);
    if (index >= 0 && cutsWord(text, line))
      drawCutMark(canvas, pen.left + line.width, pen.top + index * LINE_HEIGHT, pen.colour);
    at = line.next;
  }
  return at;
}

/** A wrapped text in at most so many lines, with an ellipsis if there is more. */
export function drawParagraph(canvas: Canvas, font: Font, text: Readonly<Uint8Array>, pen: Pen, lines: number): void {
  const at = drawLines(canvas, font, text, pen, 0, lines - 1);
  drawRest(canvas, font, text, at, pen, pen.top + (lines - 1) * LINE_HEIGHT);
}
