// A request's text as a card may show it: whatever could hide or disguise a part is spelled out.
import { glyphFor, MISSING_GLYPH } from '../../../../shared/text/font.ts';
import { FONT } from '../../../generated/font.ts';
import { disguisesIn, WORD } from './look-alikes.ts';

// The card's own signs. In a request's text they are spelled out, so it cannot imitate them.
export const LINE_END = '¶';
export const SPACE = '·';
export const FIELD = '▸';
export const OWN_WORDS = '◇';
/** Those, and controls, marks of direction and spaces other than the plain one. */
const UNSEEN = /[¶·▸◇«»\p{C}\p{M}\p{Z}]/u;

function spelled(character: string): string {
  const code = character.codePointAt(0) as number;
  return character === '\t' ? '«tab»' : `«U+${code.toString(16).toUpperCase().padStart(4, '0')}»`;
}

function isUnseen(character: string): boolean {
  return UNSEEN.test(character) || glyphFor(FONT, character.codePointAt(0) as number) === MISSING_GLYPH;
}

function visibleWord(word: string): string {
  const isInDisguise = disguisesIn(word);
  return Array.from(word, (each) => (isUnseen(each) || isInDisguise(each) ? spelled(each) : each)).join('');
}

function oneLine(text: string): string {
  return text.replace(WORD, visibleWord).replace(/\p{Cc}/gu, spelled);
}

/** A line's end gets a sign, to tell it from a wrap, and so do spaces that nothing follows. */
export function visibleText(text: string): string {
  const lines = text.split('\n').map(oneLine).join(`${LINE_END}\n`);
  return lines.trimEnd() + lines.slice(lines.trimEnd().length).replaceAll(' ', SPACE);
}

/** For a part of a title, which has one line and no margin. */
export function visibleName(name: string): string {
  return oneLine(name).replace(/^ | $/g, spelled);
}

/** The characters of a visible text. One that is spelled out counts as one. */
export function charactersIn(visible: string): string[] {
  return visible.match(/«[^»]*»|./gsu) ?? [];
}
