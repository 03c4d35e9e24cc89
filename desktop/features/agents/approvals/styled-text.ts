import { rowAt } from '../../../../shared/text/rows.ts';
import { bodyLines, bodyWidth } from '../../../../shared/ui/card.ts';
import type { Box } from '../../../../shared/ui/panel.ts';
import { FONT } from '../../../generated/font.ts';
import { closeUp, firstChange, markIn } from './close-up.ts';
import { bodyOf, type CardContent, type Paragraph, widthOf } from './paragraph.ts';

function showsFirstChange(paragraphs: Paragraph[], box: Box): boolean {
  const lines = firstChange(paragraphs);
  const last = lines.findLast(({ text }) => markIn(text) >= 0) ?? lines[0];
  if (!last) return true;
  const upToMark = { ...last, text: last.text.slice(0, markIn(last.text) + 1) };
  const markAt = Buffer.byteLength(bodyOf([...paragraphs.slice(0, paragraphs.indexOf(last)), upToMark]));
  const { line } = rowAt(FONT, Buffer.from(bodyOf(paragraphs)), bodyWidth(box), bodyLines(box) - 1);
  return last.text === '' ? markAt <= line.to : markAt < line.to;
}

/**
 * A title, a line feed and a body, for a card in this box. A title that is too wide to be read whole is repeated in the
 * body, and a change that would be off the first screen gets a close-up there.
 */
export function styledText(content: CardContent, box: Box): string {
  const { title, lead, paragraphs } = content;
  const wholeTitle: Paragraph[] = widthOf(title) <= bodyWidth(box) ? [] : [{ style: 'note', text: title }];
  const usual = [...lead, ...wholeTitle, ...paragraphs];
  const body = showsFirstChange(usual, box)
    ? usual
    : [...lead, ...closeUp(content, bodyWidth(box)), ...wholeTitle, ...paragraphs];
  return `${title}\n${bodyOf(body)}`;
}
