// What a card says. Whatever could hide or disguise a part of a command is spelled out.
import { NOTICE_PHRASES } from '../../shared/spec/notice-phrases.ts';
import { SCREEN_WIDTH } from '../../shared/spec/screen.ts';
import type { Language } from '../../shared/spec/settings.ts';
import { labelWidth } from '../../shared/text/draw-text.ts';
import { glyphFor, MISSING_GLYPH } from '../../shared/text/font.ts';
import { FONT } from '../generated/font.ts';
import type { Question } from './question.ts';

const TITLE_WIDTH = SCREEN_WIDTH - 16;
const LINE_END = '¶';
/** Controls, marks of direction, spaces other than the plain one, and the signs that this spelling uses itself. */
const UNSEEN = /[\p{C}\p{M}\p{Z}¶«»]/u;

function spelled(character: string): string {
  const code = character.codePointAt(0) as number;
  if (character === '\t') return '«tab»';
  const isPlain = character === ' ' || (!UNSEEN.test(character) && glyphFor(FONT, code) !== MISSING_GLYPH);
  return isPlain ? character : `«U+${code.toString(16).toUpperCase().padStart(4, '0')}»`;
}

function oneLine(text: string): string {
  return Array.from(text, spelled).join('');
}

/** A line's end gets a sign, to tell it from a wrap. */
export function visibleText(text: string): string {
  return text.split('\n').map(oneLine).join(`${LINE_END}\n`);
}

/** A title, a line feed and a body. A title that is too wide to be read whole is repeated in the body. */
export function cardText({ session, agent, tool, detail, rule }: Question, language: Language): string {
  const title = oneLine([session, agent, tool].filter(Boolean).join(' · '));
  const fits = labelWidth(FONT, Buffer.from(title), Number.MAX_SAFE_INTEGER) <= TITLE_WIDTH;
  const offer = rule === undefined ? [] : [`${NOTICE_PHRASES.alwaysMeans[language]}${oneLine(rule)}`];
  return [title, ...(fits ? [] : [title]), visibleText(detail), ...offer].join('\n');
}
