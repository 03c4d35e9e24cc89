import { copy } from '../runtime/value.ts';
import { type Font, glyphFor, glyphWidth } from './font.ts';
import { afterCharacter, characterAt } from './utf8.ts';

const SPACE = 0x20;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
/** From here up, scripts have no spaces, and a line may end after any character. */
export const FIRST_WIDE = 0x2e80;
/** 、。」』！），：；？ー never start a line, and 「『（ never end one. */
const CLOSERS: readonly number[] = [
  0x3001, 0x3002, 0x300d, 0x300f, 0xff01, 0xff09, 0xff0c, 0xff1a, 0xff1b, 0xff1f, 0x30fc,
];
const OPENERS: readonly number[] = [0x300c, 0x300e, 0xff08];

/** A stretch of a text, and where the next line starts. */
export interface TextLine {
  from: number;
  to: number;
  width: number;
  next: number;
}

function isAmong(codes: readonly number[], code: number): boolean {
  for (const each of codes) {
    if (each === code) return true;
  }
  return false;
}

function mayBreakBetween(before: number, after: number): boolean {
  if (before === SPACE) return false;
  if (after === SPACE) return true;
  return (before >= FIRST_WIDE || after >= FIRST_WIDE) && !isAmong(CLOSERS, after) && !isAmong(OPENERS, before);
}

function skipSpaces(text: Readonly<Uint8Array>, from: number): number {
  let at = from;
  while (at < text.length && text[at] === SPACE) at++;
  return at;
}

/** How many bytes a line end takes here: 0 if there is none. */
function lineEndAt(text: Readonly<Uint8Array>, at: number): number {
  if (text[at] === LINE_FEED) return 1;
  return text[at] === CARRIAGE_RETURN && at + 1 < text.length && text[at + 1] === LINE_FEED ? 2 : 0;
}

/**
 * The line that starts at `from`. It ends between words if it can, and otherwise between characters.
 * With `wholeWords` false it is simply filled. It always takes at least one character.
 */
export function lineFrom(
  font: Font,
  text: Readonly<Uint8Array>,
  from: number,
  maxWidth: number,
  wholeWords: boolean,
): TextLine {
  const line: TextLine = { from, to: from, width: 0, next: from };
  let width = 0;
  let before = SPACE;
  for (let at = from; at < text.length; at = afterCharacter(text, at)) {
    if (lineEndAt(text, at) > 0) return { from, to: at, width, next: at + lineEndAt(text, at) };
    const code = characterAt(text, at);
    const widened = width + glyphWidth(font, glyphFor(font, code));
    const overflows = widened > maxWidth && at > from;
    if (wholeWords && mayBreakBetween(before, code)) {
      line.to = at;
      line.width = width;
      line.next = skipSpaces(text, at);
    }
    if (overflows) return line.to > from ? copy(line) : { from, to: at, width, next: at };
    width = widened;
    before = code;
  }
  return { from, to: text.length, width, next: text.length };
}

/** Whether the line ends inside a word of a script that has spaces. */
export function cutsWord(text: Readonly<Uint8Array>, line: TextLine): boolean {
  return line.next === line.to && line.to < text.length && characterAt(text, line.to) < FIRST_WIDE;
}

export interface TextSize {
  width: number;
  lines: number;
}

export function measureText(font: Font, text: Readonly<Uint8Array>, maxWidth: number): TextSize {
  const size: TextSize = { width: 0, lines: 0 };
  let at = 0;
  while (at < text.length) {
    const line = lineFrom(font, text, at, maxWidth, true);
    size.width = Math.max(size.width, line.width);
    size.lines++;
    at = line.next;
  }
  return size;
}
