// How each style of a card's text looks, and the drawing of one row in it.
import { type Canvas, fillBox, plot } from '../canvas/canvas.ts';
import { codeOf } from '../runtime/text.ts';
import { drawCutMark } from '../text/draw-text.ts';
import { drawGlyph, type Font, glyphFor, glyphWidth, LINE_HEIGHT } from '../text/font.ts';
import { indentOf, isOfOption, type TextRow } from '../text/rows.ts';
import { FIRST_TINT_BYTE, isTintByte, type Style, TINTS, type Tint } from '../text/styles.ts';
import { afterCharacter, characterAt } from '../text/utf8.ts';
import { cutsWord, FIRST_WIDE, SPACE } from '../text/wrap.ts';
import {
  ACCENT_COLOUR,
  type Box,
  FAINT_COLOUR,
  fillRounded,
  GO_COLOUR,
  INK_COLOUR,
  LIT_COLOUR,
  PAPER_COLOUR,
  QUIET_COLOUR,
  URGENT_COLOUR,
} from './panel.ts';

// RGB565.
const DIM_COLOUR = 0xacd1;
const CODE_PAPER = 0xf77b;
const NOTE_INK = 0x22f2;
const RULE_PAPER = 0xe77f;
const REMOVED_INK = 0x80c4;
const REMOVED_PAPER = 0xff1b;
const REMOVED_WORD_COLOUR = 0xfd95;
const ADDED_INK = 0x0a64;
const ADDED_PAPER = 0xdfba;
const ADDED_WORD_COLOUR = 0x9f13;

// Five rows of five pixels. They are no characters, so no request can imitate them.
const SIGN_SIZE = 5;
const NO_SIGN = 0;
const PROMPT_SIGN = 0b11000_01100_00110_01100_11000;
const FIELD_SIGN = 0b00000_01000_01100_01000_00000;
const FILE_SIGN = 0b11100_10110_10010_10010_11110;
const NOTE_SIGN = 0b00100_01010_10001_01010_00100;
const MINUS_SIGN = 0b00000_00000_11111_00000_00000;
const PLUS_SIGN = 0b00100_00100_11111_00100_00100;
const HEADER_SIGN = 0b00000_11110_00000_11110_00000;
const WRAP_SIGN = 0b00000_01000_01000_01110_00000;

/** How far a row's paper reaches beyond its text, on the left. */
const BAND_MARGIN = 3;
const KEY_WIDTH = 11;
const MOST_CHOSEN_BITS = 31;

interface StyleLook {
  ink: number;
  paper: number;
  sign: number;
  /** Of the sign, and behind a changed letter. */
  accent: number;
}

const STYLE_LOOKS: Record<Style, StyleLook> = {
  command: { ink: PAPER_COLOUR, paper: INK_COLOUR, sign: PROMPT_SIGN, accent: URGENT_COLOUR },
  aside: { ink: QUIET_COLOUR, paper: PAPER_COLOUR, sign: NO_SIGN, accent: FAINT_COLOUR },
  field: { ink: INK_COLOUR, paper: PAPER_COLOUR, sign: FIELD_SIGN, accent: ACCENT_COLOUR },
  file: { ink: INK_COLOUR, paper: PAPER_COLOUR, sign: FILE_SIGN, accent: ACCENT_COLOUR },
  note: { ink: NOTE_INK, paper: PAPER_COLOUR, sign: NOTE_SIGN, accent: NOTE_INK },
  rule: { ink: NOTE_INK, paper: RULE_PAPER, sign: NOTE_SIGN, accent: NOTE_INK },
  divider: { ink: NOTE_INK, paper: PAPER_COLOUR, sign: NO_SIGN, accent: DIM_COLOUR },
  removed: { ink: REMOVED_INK, paper: REMOVED_PAPER, sign: MINUS_SIGN, accent: ACCENT_COLOUR },
  added: { ink: ADDED_INK, paper: ADDED_PAPER, sign: PLUS_SIGN, accent: GO_COLOUR },
  context: { ink: QUIET_COLOUR, paper: CODE_PAPER, sign: NO_SIGN, accent: DIM_COLOUR },
  header: { ink: QUIET_COLOUR, paper: PAPER_COLOUR, sign: HEADER_SIGN, accent: DIM_COLOUR },
  prose: { ink: INK_COLOUR, paper: PAPER_COLOUR, sign: NO_SIGN, accent: ACCENT_COLOUR },
  heading: { ink: ACCENT_COLOUR, paper: PAPER_COLOUR, sign: NO_SIGN, accent: ACCENT_COLOUR },
  item: { ink: INK_COLOUR, paper: PAPER_COLOUR, sign: NO_SIGN, accent: ACCENT_COLOUR },
  option: { ink: INK_COLOUR, paper: PAPER_COLOUR, sign: NO_SIGN, accent: GO_COLOUR },
  optionDetail: { ink: QUIET_COLOUR, paper: PAPER_COLOUR, sign: NO_SIGN, accent: GO_COLOUR },
};

function inkOfTint(tint: Tint, look: StyleLook): number {
  switch (tint) {
    case 'changedLetter':
      return PAPER_COLOUR;
    case 'faint':
      return DIM_COLOUR;
    case 'quiet':
      return QUIET_COLOUR;
    case 'strong':
      return ACCENT_COLOUR;
    case 'code':
      return NOTE_INK;
    default:
      return look.ink;
  }
}

function isChangeTint(tint: Tint): boolean {
  return tint === 'changedWord' || tint === 'changedLetter';
}

function drawGutterSign(canvas: Canvas, sign: number, box: Box, colour: number): void {
  for (let y = 0; y < SIGN_SIZE; y++)
    for (let x = 0; x < SIGN_SIZE; x++)
      if (((sign >> (SIGN_SIZE * (SIGN_SIZE - y) - x - 1)) & 1) !== 0)
        plot(canvas, box.left + x, box.top + 5 + y, colour);
}

/** The key that chooses an option. */
function drawOptionKey(canvas: Canvas, font: Font, option: number, box: Box, isChosen: boolean): void {
  const key: Box = { left: box.left, top: box.top + 1, width: KEY_WIDTH, height: LINE_HEIGHT - 2 };
  const digit = glyphFor(font, codeOf('1') + option);
  fillRounded(canvas, key, 0, isChosen ? GO_COLOUR : FAINT_COLOUR);
  drawGlyph(canvas, font, digit, key.left + 3, box.top, isChosen ? PAPER_COLOUR : INK_COLOUR);
}

/** All that a row has beside its text. */
function drawRowFrame(canvas: Canvas, font: Font, row: TextRow, box: Box, isChosen: boolean): void {
  const style = row.style ?? 'prose';
  const look = STYLE_LOOKS[style];
  const paper = isChosen ? LIT_COLOUR : look.paper;
  const isCode = style === 'removed' || style === 'added' || style === 'context';
  if (paper !== PAPER_COLOUR)
    fillBox(canvas, box.left - BAND_MARGIN, box.top, box.width + BAND_MARGIN + 1, LINE_HEIGHT, paper);
  if (row.beginsParagraph) drawGutterSign(canvas, look.sign, box, look.accent);
  else if (isCode) drawGutterSign(canvas, WRAP_SIGN, box, DIM_COLOUR);
  if (style === 'aside') fillBox(canvas, box.left + 1, box.top, 2, LINE_HEIGHT, look.accent);
  if (style === 'option' && row.beginsParagraph) drawOptionKey(canvas, font, row.option, box, isChosen);
  if (style === 'divider') {
    const textEnd = indentOf(row) + row.line.width + (row.line.width > 0 ? 3 : -SIGN_SIZE);
    for (let x = 0; x < box.width; x += 2)
      if (x < SIGN_SIZE || x > textEnd) plot(canvas, box.left + x, box.top + 7, look.accent);
  }
}

function drawSpaceDot(canvas: Canvas, left: number, top: number, colour: number): void {
  fillBox(canvas, left, top + 7, 2, 2, colour);
}

/** A wrap reads as one space, but before a Chinese character as none. */
function hidesSpace(text: Readonly<Uint8Array>, to: number, tint: Tint): boolean {
  if (to >= text.length || text[to] !== SPACE) return false;
  let next = to + 1;
  while (next < text.length && isTintByte(text[next])) next++;
  return isChangeTint(tint) || (next < text.length && characterAt(text, next) >= FIRST_WIDE);
}

/** `chosen` has a bit for each option. It takes the tint that the row above ended in, and returns its own. */
export function drawTextRow(
  canvas: Canvas,
  font: Font,
  text: Readonly<Uint8Array>,
  row: TextRow,
  box: Box,
  chosen: number,
  tintAbove: Tint,
): Tint {
  const { line } = row;
  const isStyled = row.style !== undefined;
  const look = STYLE_LOOKS[row.style ?? 'prose'];
  const wordPaper = row.style === 'removed' ? REMOVED_WORD_COLOUR : ADDED_WORD_COLOUR;
  const isChosen =
    isOfOption(row) && row.option >= 0 && row.option < MOST_CHOSEN_BITS && ((chosen >> row.option) & 1) !== 0;
  drawRowFrame(canvas, font, row, box, isChosen);

  let left = box.left + indentOf(row);
  // The empty column at the right of the last glyph. A light letter on a dark mark needs it as its margin.
  let gap = 1;
  let tint: Tint = row.beginsParagraph ? 'none' : tintAbove;
  // Spaces that a wrap has left at the edge of a row could not be counted without their dots.
  let dotsSpaces = isStyled && (row.isWrapped || (line.to > line.from && text[line.to - 1] === SPACE));
  for (let at = line.from; at < line.to; at = afterCharacter(text, at)) {
    if (isStyled && isTintByte(text[at])) {
      tint = TINTS[text[at] - FIRST_TINT_BYTE];
      continue;
    }
    const code = characterAt(text, at);
    const glyph = glyphFor(font, code);
    const width = glyphWidth(font, glyph);
    const ink = isStyled && code === codeOf('¶') ? DIM_COLOUR : inkOfTint(tint, look);
    if (tint === 'changedWord') fillBox(canvas, left, box.top, width, LINE_HEIGHT, wordPaper);
    if (tint === 'changedLetter') fillBox(canvas, left - gap, box.top, width + gap, LINE_HEIGHT, look.accent);
    if (code !== SPACE) dotsSpaces = false;
    else if (dotsSpaces) drawSpaceDot(canvas, left + 2, box.top, DIM_COLOUR);
    drawGlyph(canvas, font, glyph, left, box.top, ink);
    left += width;
    gap = code <= codeOf('~') ? 1 : 0;
  }
  if (cutsWord(text, line)) drawCutMark(canvas, left, box.top, isStyled ? DIM_COLOUR : INK_COLOUR);
  if (isStyled && hidesSpace(text, line.to, tint)) drawSpaceDot(canvas, left, box.top, look.accent);
  return tint;
}
