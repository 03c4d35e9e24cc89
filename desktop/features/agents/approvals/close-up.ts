// A few lines that show where a request first changes a file, for a card on whose first screen that would not be.
import { startOfTail } from '../../../../shared/text/draw-text.ts';
import { GUTTER } from '../../../../shared/text/rows.ts';
import { isTintByte } from '../../../../shared/text/styles.ts';
import { FONT } from '../../../generated/font.ts';
import { CARD_WORDS } from './card-words.ts';
import { type CardContent, isChanged, type Paragraph, tintCode, tinted, widthOf } from './paragraph.ts';
import { charactersIn } from './visible-text.ts';

const CUT = '…';
/** Of a row's width, what may come before the mark. */
const SHARE_BEFORE = 0.5;

const isTint = (character: string): boolean => isTintByte(character.charCodeAt(0));

/** Where its most telling mark begins, or -1. */
export function markIn(text: string | string[]): number {
  const letter = text.indexOf(tintCode('changedLetter'));
  return letter < 0 ? text.indexOf(tintCode('changedWord')) : letter;
}

/** Of the first changed lines, one from each side: the first that has a mark, or else the first. */
export function firstChange(paragraphs: Paragraph[]): Paragraph[] {
  const rest = paragraphs.slice(Math.max(paragraphs.findIndex(isChanged), 0));
  const end = rest.findIndex((each) => !isChanged(each));
  const block = end < 0 ? rest : rest.slice(0, end);
  const sides = ['removed', 'added'].map((side) => block.filter(({ style }) => style === side));
  return sides.flatMap((lines) => lines.find(({ text }) => markIn(text) >= 0) ?? lines.slice(0, 1));
}

/** How many of these characters fit. */
function countWithin(characters: string[], room: number): number {
  let width = 0;
  const over = characters.findIndex((each) => {
    width += isTint(each) ? 0 : widthOf(each);
    return width > room;
  });
  return over < 0 ? characters.length : over;
}

/** One row of a line, without its indent. It has the character at `mark`, or else the first. */
function excerpt(line: string[], mark: number, room: number): string {
  const isIndent = (each: string, at: number): boolean => at !== mark && (isTint(each) || /^(?: |«tab»)$/.test(each));
  const start = Math.max(
    line.findIndex((each, at) => !isIndent(each, at)),
    0,
  );
  const inner = room - 2 * widthOf(CUT);
  const focus = Math.max(mark, start);
  const beforeFocus = focus - countWithin(line.slice(0, focus).reverse(), inner * SHARE_BEFORE);
  const beforeEnd = line.length - countWithin(line.toReversed(), inner);
  const from = Math.max(Math.min(beforeFocus, beforeEnd), start);
  const to = from + countWithin(line.slice(from), inner);
  const tint = line.slice(0, from).findLast(isTint) ?? '';
  const cut = (isCut: boolean): string => (isCut ? tinted('faint', CUT) : '');
  return cut(from > start) + tint + line.slice(from, to).join('') + cut(to < line.length);
}

function fileName({ text }: Paragraph, room: number): Paragraph {
  const path = Buffer.from(
    [...text]
      .filter((each) => !isTint(each))
      .join('')
      .replaceAll('\n', ''),
  );
  const from = startOfTail(FONT, path, room - widthOf(CUT));
  const tail = (from > 0 ? CUT : '') + path.subarray(from).toString();
  return { style: 'file', text: tail.replace(/^.*[\\/]/, (folder) => tinted('quiet', folder)) };
}

/** It ends with a divider, after which the whole request follows. `width` is that of the card's body. */
export function closeUp({ lead, paragraphs, language }: CardContent, width: number): Paragraph[] {
  const room = width - GUTTER;
  const lines = firstChange(paragraphs);
  const earlier = paragraphs.slice(0, paragraphs.indexOf(lines[0]));
  const file = earlier.findLast(({ style }) => style === 'file');
  const sides = lines.map(({ text }) => charactersIn(text));
  const marks = sides.map(markIn);
  // A side that has lost or gained nothing is shown at the place where the other has.
  const markOf = (side: number): number => (marks[side] < 0 ? Math.max(...marks) : marks[side]);
  const rows = lines.map(({ style }, side) => ({ style, text: excerpt(sides[side], markOf(side), room) }));
  // The device has five rows, and so room for this one only where nothing leads.
  const context = earlier
    .slice(-1)
    .filter(({ style }) => style === 'context' && lead.length === 0)
    .map(({ style, text }) => ({ style, text: excerpt(charactersIn(text), -1, room) }));
  const [removed, added] = ['removed', 'added'].map((side) => paragraphs.filter(({ style }) => style === side).length);
  const divider: Paragraph = { style: 'divider', text: `${CARD_WORDS[language].inFull}  -${removed} +${added} ↓` };
  return [...(file ? [fileName(file, room)] : []), ...context, ...rows, divider];
}
