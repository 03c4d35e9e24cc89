// What a card says. Two different requests never look the same: whatever could hide or disguise a part is spelled out.

import { SCREEN_WIDTH } from '../../../../shared/spec/screen.ts';
import type { Language } from '../../../../shared/spec/settings.ts';
import { labelWidth } from '../../../../shared/text/draw-text.ts';
import { glyphFor, MISSING_GLYPH } from '../../../../shared/text/font.ts';
import { characterAt } from '../../../../shared/text/utf8.ts';
import { FIRST_WIDE, lineFrom } from '../../../../shared/text/wrap.ts';
import { NOTICE_PHRASES } from '../../../../shared/ui/phrases/notice-phrases.ts';
import { FONT } from '../../../generated/font.ts';
import { projectOf } from '../sessions/naming.ts';
import { disguisesIn, WORD } from './look-alikes.ts';
import type { Question } from './question.ts';

/** Of the title and of the body, on both platforms. */
const TEXT_WIDTH = SCREEN_WIDTH - 16;

// The card's own signs. In a request's text they are spelled out, so it cannot imitate them.
const LINE_END = '¶';
const SPACE = '·';
const FIELD = '▸';
const OWN_WORDS = '■';
/** Those, and controls, marks of direction and spaces other than the plain one. */
const UNSEEN = /[¶·▸■«»\p{C}\p{M}\p{Z}]/u;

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

/** A wrap reads as one space, or before a Chinese character as none. Any other spaces that it would swallow get a sign. */
function withSpacesAtWraps(body: string): string {
  let text = Buffer.from(body);
  for (let at = 0; at < text.length; ) {
    const { to, next } = lineFrom(FONT, text, at, TEXT_WIDTH, true);
    const spaces = text.toString('latin1', to, next).replace('\n', '').length;
    if (spaces > 1 || (spaces === 1 && characterAt(text, next) >= FIRST_WIDE))
      text = Buffer.concat([text.subarray(0, to), Buffer.from(SPACE.repeat(spaces)), text.subarray(next)]);
    else at = next;
  }
  return text.toString();
}

function titleOf({ session, folder, agent, tool }: Question): string {
  const parts = [folder === undefined ? session : projectOf(folder), agent, tool].filter(Boolean);
  return parts.map((part) => oneLine(part).replace(/^ | $/g, spelled)).join(' · ');
}

/** A title, a line feed and a body. A title that is too wide to be read whole is repeated in the body. */
export function cardText(question: Question, language: Language): string {
  const { detail, fields = [], folder, reason, rule } = question;
  const title = titleOf(question);
  const fits = labelWidth(FONT, Buffer.from(title), Number.MAX_SAFE_INTEGER) <= TEXT_WIDTH;
  const own = (phrase: 'inFolder' | 'because' | 'alwaysMeans', text?: string): string[] =>
    text === undefined ? [] : [OWN_WORDS + NOTICE_PHRASES[phrase][language] + visibleText(text)];
  const body = [
    ...(fits ? [] : [OWN_WORDS + title + LINE_END]),
    ...(detail ? [visibleText(detail)] : []),
    ...fields.map((field) => FIELD + visibleText(field)),
    ...own('inFolder', folder),
    ...own('because', reason),
    ...own('alwaysMeans', rule),
  ];
  return `${title}\n${withSpacesAtWraps(body.join('\n'))}`;
}
