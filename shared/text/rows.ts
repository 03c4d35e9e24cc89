// Cuts a card's body into rows. A body that begins with no style is plain, and wraps as any other text does.
import { codeOf } from '../runtime/text.ts';
import type { Font } from './font.ts';
import { FIRST_STYLE_BYTE, isStyleByte, STYLES, type Style } from './styles.ts';
import { lineFrom, SPACE, type TextLine } from './wrap.ts';

export const NO_OPTION = -1;
/** The room for a paragraph's sign. */
export const GUTTER = 9;
const OPTION_GUTTER = 15;
const ITEM_INDENT = 13;

export interface TextRow {
  line: TextLine;
  style?: Style;
  beginsParagraph: boolean;
  /** It goes on from the row above, with no line feed between. */
  isWrapped: boolean;
  /** The last option that has begun, from 0. */
  option: number;
}

/** The place before the first row. */
export function newTextRow(): TextRow {
  return { line: { from: 0, to: 0, width: 0, next: 0 }, beginsParagraph: false, isWrapped: false, option: NO_OPTION };
}

export function isOfOption({ style }: TextRow): boolean {
  return style === 'option' || style === 'optionDetail';
}

export function indentOf(row: TextRow): number {
  const style = row.style ?? 'prose';
  if (style === 'prose' || style === 'heading') return 0;
  if (style === 'item') return row.beginsParagraph ? 0 : ITEM_INDENT;
  return isOfOption(row) ? OPTION_GUTTER : GUTTER;
}

/** Makes `row` the one after it. There is one for as long as `row.line.next` is within the text. */
export function advanceRow(font: Font, text: Readonly<Uint8Array>, width: number, row: TextRow): void {
  let from = row.line.next;
  row.isWrapped = from > 0 && text[from - 1] !== codeOf('\n');
  row.beginsParagraph = !row.isWrapped && isStyleByte(text[from]);
  if (row.beginsParagraph) {
    row.style = STYLES[text[from] - FIRST_STYLE_BYTE];
    if (row.style === 'option') row.option++;
    from++;
  }
  const isStyled = row.style !== undefined;
  row.line = lineFrom(font, text, from, width - indentOf(row), true, isStyled);
  // A wrap stands for one space. Any others begin the next row, where they can be seen.
  if (isStyled && row.line.to < text.length && text[row.line.to] === SPACE) row.line.next = row.line.to + 1;
}

/** The row with this index, or the last one. */
export function rowAt(font: Font, text: Readonly<Uint8Array>, width: number, index: number): TextRow {
  const row = newTextRow();
  for (let count = 0; count <= index && row.line.next < text.length; count++) advanceRow(font, text, width, row);
  return row;
}

/** How many rows follow `row`, which ends up as the last. */
export function countRowsAfter(font: Font, text: Readonly<Uint8Array>, width: number, row: TextRow): number {
  let count = 0;
  for (; row.line.next < text.length; count++) advanceRow(font, text, width, row);
  return count;
}
