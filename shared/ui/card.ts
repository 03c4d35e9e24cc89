import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { div } from '../runtime/integer.ts';
import { bytesOf, codeOf } from '../runtime/text.ts';
import { copy } from '../runtime/value.ts';
import { drawLabel } from '../text/draw-text.ts';
import { type Font, LINE_HEIGHT } from '../text/font.ts';
import { advanceRow, countRowsAfter, isOfOption, NO_OPTION, newTextRow, rowAt } from '../text/rows.ts';
import { type Tint, tintAt } from '../text/styles.ts';
import { drawTextRow } from './draw-row.ts';
import { ACCENT_COLOUR, type Box, drawPanel, FAINT_COLOUR, PAPER_COLOUR, QUIET_COLOUR } from './panel.ts';

export const CARD_PADDING = 5;
export const BAND_HEIGHT = LINE_HEIGHT + 2;
export const SCROLL_BAR_WIDTH = 2;
const SHORTEST_THUMB = 4;

export interface Card {
  title: Readonly<Uint8Array>;
  /** Plain or styled. It wraps, and scrolls if it is too long. */
  body: Readonly<Uint8Array>;
  footer: Readonly<Uint8Array>;
  /** A bit for each option that is chosen, the lowest for the first. */
  chosen?: number;
}

/** From a title, a line feed and a body. */
export function cardOf(text: Readonly<Uint8Array>, footer: string): Card {
  const feed = text.indexOf(codeOf('\n'));
  const end = feed < 0 ? text.length : feed;
  return { title: text.subarray(0, end), body: text.subarray(end + 1), footer: bytesOf(footer) };
}

export function bodyWidth(box: Box): number {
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
  const row = newTextRow();
  const count = countRowsAfter(font, card.body, bodyWidth(box), row);
  return Math.max(count - bodyLines(box), 0);
}

/** The option, from 0, that a line of the body belongs to, or `NO_OPTION`. Lines count from the top of the text. */
export function optionOnLine(font: Font, card: Card, box: Box, line: number): number {
  const row = newTextRow();
  for (let index = 0; index <= line; index++) {
    if (row.line.next >= card.body.length) return NO_OPTION;
    advanceRow(font, card.body, bodyWidth(box), row);
  }
  return isOfOption(row) ? row.option : NO_OPTION;
}

/** For a text of which `shown` lines are in sight, and which can be scrolled by `furthest`. */
export function drawScrollBar(canvas: Canvas, track: Box, shown: number, scrolled: number, furthest: number): void {
  if (furthest <= 0) return;
  const thumb = Math.max(div(track.height * shown, shown + furthest), SHORTEST_THUMB);
  const thumbTop = track.top + div((track.height - thumb) * Math.min(scrolled, furthest), furthest);
  fillBox(canvas, track.left, track.top, track.width, track.height, FAINT_COLOUR);
  fillBox(canvas, track.left, thumbTop, track.width, thumb, ACCENT_COLOUR);
}

/** The title and the body, on paper that is there already. */
export function drawCardText(canvas: Canvas, font: Font, card: Card, box: Box, scroll: number): void {
  const { body } = card;
  const first = bodyLineBox(box, 0);
  const lines = bodyLines(box);
  // Wrapping a long text is most of a frame's work, so it is gone through once unless `scroll` is beyond its end.
  let scrolled = Math.max(scroll, 0);
  let row = rowAt(font, body, first.width, scrolled - 1);
  const last = copy(row);
  const rest = countRowsAfter(font, body, first.width, last);
  const furthest = rest >= lines ? scrolled + rest - lines : furthestScroll(font, card, box);
  if (scrolled > furthest) {
    scrolled = furthest;
    row = rowAt(font, body, first.width, scrolled - 1);
  }

  fillBox(canvas, box.left + 1, box.top + 1, box.width - 2, BAND_HEIGHT, ACCENT_COLOUR);
  drawLabel(canvas, font, card.title, { left: first.left, top: box.top + 2, width: first.width, colour: PAPER_COLOUR });
  let tint: Tint = row.style === undefined ? 'none' : tintAt(body, row.line.next);
  for (let line = 0; line < lines && row.line.next < body.length; line++) {
    advanceRow(font, body, first.width, row);
    tint = drawTextRow(canvas, font, body, row, bodyLineBox(box, line), card.chosen ?? 0, tint);
  }
  const trackLeft = box.left + box.width - SCROLL_BAR_WIDTH - 3;
  const trackHeight = box.height - 2 * BAND_HEIGHT - 6;
  const track: Box = { left: trackLeft, top: first.top, width: SCROLL_BAR_WIDTH, height: trackHeight };
  drawScrollBar(canvas, track, lines, scrolled, furthest);
}

export function drawCard(canvas: Canvas, font: Font, card: Card, box: Box, scroll: number): void {
  const left = box.left + CARD_PADDING;
  const footerTop = box.top + box.height - BAND_HEIGHT - 1;
  drawPanel(canvas, box);
  drawCardText(canvas, font, card, box, scroll);
  fillBox(canvas, box.left + 1, footerTop, box.width - 2, 1, FAINT_COLOUR);
  drawLabel(canvas, font, card.footer, { left, top: footerTop + 2, width: bodyWidth(box), colour: QUIET_COLOUR });
}
