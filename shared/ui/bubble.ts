import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { clamp } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import { drawParagraph } from '../text/draw-text.ts';
import { type Font, LINE_HEIGHT } from '../text/font.ts';
import { measureText } from '../text/wrap.ts';
import { type Box, drawPanel, INK_COLOUR, PAPER_COLOUR } from './panel.ts';

const BUBBLE_PADDING = 4;
const TAIL_LENGTH = 4;

export function drawTail(canvas: Canvas, edgeX: number, direction: number, y: number, length: number): void {
  for (let step = 0; step <= length; step++) {
    const half = length - step;
    fillBox(canvas, edgeX + direction * step, y - half, 1, 2 * half + 1, INK_COLOUR);
    fillBox(canvas, edgeX + direction * step, y - half + 1, 1, 2 * half - 1, PAPER_COLOUR);
  }
}

/** A speech bubble beside a speaker's head, on whichever side has more room. It never leaves `room`. */
export function drawBubble(canvas: Canvas, font: Font, text: Readonly<Uint8Array>, head: Box, room: Box): void {
  const roomLeft = head.left - room.left;
  const roomRight = room.left + room.width - head.left - head.width;
  const isOnRight = roomRight >= roomLeft;
  const maxWidth = Math.max(roomLeft, roomRight) - TAIL_LENGTH - 2 * BUBBLE_PADDING;
  const size = measureText(font, text, maxWidth);
  const lines = Math.min(size.lines, div(room.height - BUBBLE_PADDING, LINE_HEIGHT));
  if (lines <= 0) return;

  const textWidth = lines < size.lines ? maxWidth : size.width;
  const width = textWidth + 2 * BUBBLE_PADDING;
  const height = lines * LINE_HEIGHT + BUBBLE_PADDING;
  const mouthY = head.top + div(head.height, 2);
  const left = isOnRight ? head.left + head.width + TAIL_LENGTH : head.left - TAIL_LENGTH - width;
  const top = clamp(mouthY - div(height, 2), room.top, room.top + room.height - height);

  drawPanel(canvas, { left, top, width, height });
  const tailY = clamp(mouthY, top + TAIL_LENGTH + 2, top + height - TAIL_LENGTH - 3);
  drawTail(canvas, isOnRight ? left : left + width - 1, isOnRight ? -1 : 1, tailY, TAIL_LENGTH);
  drawParagraph(
    canvas,
    font,
    text,
    { left: left + BUBBLE_PADDING, top: top + 2, width: textWidth, colour: INK_COLOUR },
    lines,
  );
}
