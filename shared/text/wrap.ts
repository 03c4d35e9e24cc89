import { codeOf } from '../runtime/text.ts';
import { copy } from '../runtime/value.ts';
import { type Font, GLYPH_COLUMNS, glyphFor, glyphNear, glyphWidth, MISSING_GLYPH } from './font.ts';
import { isTintByte } from './styles.ts';
import { afterCharacter, characterAt } from './utf8.ts';

export const SPACE = codeOf(' ');
const LINE_FEED = codeOf('\n');
const CARRIAGE_RETURN = codeOf('\r');
/** From here up, scripts have no spaces, and a line may end after any character. */
export const FIRST_WIDE = 0x2e80;
const FIRST_IDEOGRAPH = 0x4e00;
const LAST_IDEOGRAPH = 0x9fff;
/** A closer never starts a line, and an opener never ends one. */
// biome-ignore format: as many to a line as fit
const CLOSERS: readonly number[] = [
  codeOf('、'), codeOf('。'), codeOf('」'), codeOf('』'), codeOf('！'), codeOf('）'),
  codeOf('，'), codeOf('：'), codeOf('；'), codeOf('？'), codeOf('ー'),
];
const OPENERS: readonly number[] = [codeOf('「'), codeOf('『'), codeOf('（')];

/** A stretch of a text, and where the next line starts. */
export interface TextLine {
  from: number;
  to: number;
  width: number;
  next: number;
}

function mayBreakBetween(before: number, after: number): boolean {
  if (before === SPACE) return false;
  if (after === SPACE) return true;
  return (before >= FIRST_WIDE || after >= FIRST_WIDE) && !CLOSERS.includes(after) && !OPENERS.includes(before);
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
  isStyled = false,
): TextLine {
  const line: TextLine = { from, to: from, width: 0, next: from };
  let width = 0;
  let before = SPACE;
  let letter = MISSING_GLYPH;
  for (let at = from; at < text.length; at = afterCharacter(text, at)) {
    if (lineEndAt(text, at) > 0) return { from, to: at, width, next: at + lineEndAt(text, at) };
    if (isStyled && isTintByte(text[at])) continue;
    const code = characterAt(text, at);
    let widened = width;
    if (code <= codeOf('~')) {
      widened += glyphWidth(font, glyphFor(font, code));
    } else if (isStyled && code >= FIRST_IDEOGRAPH && code <= LAST_IDEOGRAPH) {
      // A styled text has no missing glyphs, so its ideographs need no search.
      widened += GLYPH_COLUMNS;
    } else {
      letter = glyphNear(font, code, letter);
      widened += glyphWidth(font, letter);
    }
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
