// A card without styles, for firmware that draws none.
import { SCREEN_WIDTH } from '../../../../shared/spec/screen.ts';
import type { Language } from '../../../../shared/spec/settings.ts';
import { characterAt } from '../../../../shared/text/utf8.ts';
import { FIRST_WIDE, lineFrom } from '../../../../shared/text/wrap.ts';
import { FONT } from '../../../generated/font.ts';
import { notesOn, titleOf } from './card-words.ts';
import { widthOf } from './paragraph.ts';
import type { Question } from './question.ts';
import { FIELD, LINE_END, OWN_WORDS, SPACE, visibleText } from './visible-text.ts';

/** Of the title and of the body. */
const TEXT_WIDTH = SCREEN_WIDTH - 16;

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

/** A title, a line feed and a body. A title that is too wide to be read whole is repeated in the body. */
export function plainText(question: Question, language: Language): string {
  const { detail, fields = [], options = [] } = question;
  const title = titleOf(question, language);
  const { subagent, manner, folder, reason, rule } = notesOn(question, language);
  const own = (...notes: (string | undefined)[]): string[] => notes.flatMap((note) => (note ? OWN_WORDS + note : []));
  const body = [
    ...(widthOf(title) <= TEXT_WIDTH ? [] : own(title + LINE_END)),
    ...own(subagent),
    ...(detail ? [visibleText(detail)] : []),
    ...fields.map((field) => FIELD + visibleText(field)),
    ...own(manner),
    ...options.flatMap(({ label, description }, index) => [
      ...own(`${index + 1}. ${visibleText(label)}`),
      ...(description ? [FIELD + visibleText(description)] : []),
    ]),
    ...own(folder, reason, rule),
  ];
  return `${title}\n${withSpacesAtWraps(body.join('\n'))}`;
}
