import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { clamp } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import { bytesOf, codeOf } from '../runtime/text.ts';
import { drawLabel, drawLines } from '../text/draw-text.ts';
import { type Font, LINE_HEIGHT } from '../text/font.ts';
import { measureText } from '../text/wrap.ts';
import { ACCENT_COLOUR, type Box, drawPanel, FAINT_COLOUR, INK_COLOUR, PAPER_COLOUR, QUIET_COLOUR } from './panel.ts';

export const CARD_PADDING = 5;
export const BAND_HEIGHT = LINE_HEIGHT + 2;
export const SCROLL_BAR_WIDTH = 2;
const SHORTEST_THUMB = 4;

export interface Card {
  title: Readonly<Uint8Array>;
  /** It wraps, and scrolls if it is too long. */
  body: Readonly<Uint8Array>;
  footer: Readonly<Uint8Array>;
}

/** From a title, a line feed and a body. */
export function cardOf(text: Readonly<Uint8Array>, footer: string): Card {
  const feed = text.indexOf(codeOf('\n'));
  const end = feed < 0 ? text.length : feed;
  return { title: text.subarray(0, end), body: text.subarray(end + 1), footer: bytesOf(footer) };
}

function bodyWidth(box: Box): number {
  return box.width - 2 * CARD_PADDING - SCROLL_BAR_WIDTH;
}

export function bodyLines(box: Box): number {
  return div(box.height - 2 * BAND_HEIGHT - 4, LINE_HEIGHT);
}

/** The place of one of the body's lines on the screen. */
export function bodyLineBox(box: Box, line: number): Box {
  return {
    left: box.left + CARD_PADDING,
    top: box.top + BAND_HEIGHT + 3 + line * LINE_HEIGHT,
    width: bodyWidth(box),
    height: LINE_HEIGHT,
  };
}

/** The height at which a card shows so many lines. */
export function cardHeightFor(lines: number): number {
  return lines * LINE_HEIGHT + 2 * BAND_HEIGHT + 4;
}

/** How many lines the body can be scrolled by. At that many, its last line is on screen. */
export function furthestScroll(font: Font, card: Card, box: Box): number {
  return Math.max(measureText(font, card.body, bodyWidth(box)).lines - bodyLines(box), 0);
}

/** For a text of which `shown` lines are in sight, and which can be scrolled by `furthest`. */
export function drawScrollBar(canvas: Canvas, track: Box, shown: number, scrolled: number, furthest: number): void {
  if (furthest <= 0) return;
  const thumb = Math.max(div(track.height * shown, shown + furthest), SHORTEST_THUMB);
  const thumbTop = track.top + div((track.height - thumb) * Math.min(scrolled, furthest), furthest);
  fillBox(canvas, track.left, track.top, track.width, track.height, FAINT_COLOUR);
  fillBox(canvas, track.left, thumbTop, track.width, thumb, ACCENT_COLOUR);
}

export function drawCard(canvas: Canvas, font: Font, card: Card, box: Box, scroll: number): void {
  const left = box.left + CARD_PADDING;
  const bodyTop = box.top + BAND_HEIGHT + 3;
  const width = bodyWidth(box);
  const footerTop = box.top + box.height - BAND_HEIGHT - 1;
  const furthest = furthestScroll(font, card, box);
  const scrolled = clamp(scroll, 0, furthest);
  const trackLeft = box.left + box.width - SCROLL_BAR_WIDTH - 3;
  const track: Box = { left: trackLeft, top: bodyTop, width: SCROLL_BAR_WIDTH, height: footerTop - bodyTop - 2 };

  drawPanel(canvas, box);
  fillBox(canvas, box.left + 1, box.top + 1, box.width - 2, BAND_HEIGHT, ACCENT_COLOUR);
  drawLabel(canvas, font, card.title, { left, top: box.top + 2, width, colour: PAPER_COLOUR });
  drawLines(canvas, font, card.body, { left, top: bodyTop, width, colour: INK_COLOUR }, scrolled, bodyLines(box));
  fillBox(canvas, box.left + 1, footerTop, box.width - 2, 1, FAINT_COLOUR);
  drawLabel(canvas, font, card.footer, { left, top: footerTop + 2, width, colour: QUIET_COLOUR });
  drawScrollBar(canvas, track, bodyLines(box), scrolled, furthest);
}
