// A plan or a question, which models write in Markdown. Its signs are toned down and not taken out, so it stays exact.
import type { Style, Tint } from '../../../../shared/text/styles.ts';
import { type Paragraph, tinted } from './paragraph.ts';
import { LINE_END, visibleText } from './visible-text.ts';

export const FENCE = /^\s*(?:```|~~~)/;
const HEADING = /^(#{1,6} )(.+)$/s;
const ITEM = /^( *(?:[-*+]|\d{1,3}[.)]) )(.+)$/s;
const SPAN = /(`[^`\n]+`|\*\*[^*\n]+\*\*)/;
/** Dashes and wide brackets are everyday prose. Their tint is enough to tell them from what they look like. */
const PUNCTUATION = /«U\+(FF08|FF09|2014|2013(?!»(?:«U\+201[34]|—)))»|—/g;

function withPunctuation(visible: string, around: Tint): string {
  const toned = (sign: string, code?: string): string =>
    tinted('faint', code ? String.fromCharCode(Number.parseInt(code, 16)) : sign, around);
  // With every dash toned down, the Chinese numeral cannot pass for one.
  return visible.replace(PUNCTUATION, toned).replaceAll('«U+4E00»', '一');
}

function spanText(span: string): string {
  const [code, strong] = [tinted('faint', '`'), tinted('faint', '**')];
  // Punctuation in code stays spelled out.
  if (span.startsWith('`')) return code + tinted('code', span.slice(1, -1)) + code;
  return strong + tinted('strong', withPunctuation(span.slice(2, -2), 'strong')) + strong;
}

function withSpans(visible: string): string {
  const pieces = visible.split(SPAN);
  return pieces.map((piece, index) => (index % 2 === 1 ? spanText(piece) : withPunctuation(piece, 'none'))).join('');
}

/** For a text that has no blocks, such as an option. */
export function proseText(text: string): string {
  return withSpans(visibleText(text));
}

function blockOf(visible: string): Paragraph {
  const heading = HEADING.exec(visible);
  if (heading) return { style: 'heading', text: tinted('faint', heading[1]) + withSpans(heading[2]) };
  const item = ITEM.exec(visible);
  if (item) return { style: 'item', text: tinted('strong', item[1]) + withSpans(item[2]) };
  return { style: 'prose', text: withSpans(visible) };
}

/** Whether the next line, which has no sign of its own, could be taken for more of this one. */
function couldRunOn({ style, text }: Paragraph, next?: Paragraph): boolean {
  const wrapping: Style[] = ['prose', 'item'];
  return wrapping.includes(style) && text !== '' && next?.style === 'prose' && next.text !== '';
}

export function markdownParagraphs(markdown: string): Paragraph[] {
  let isInCode = false;
  const paragraphs = markdown
    .replace(/\n$/, '')
    .split('\n')
    .map((line): Paragraph => {
      const text = visibleText(line);
      const isFence = FENCE.test(line);
      if (isFence) isInCode = !isInCode;
      return isFence || isInCode ? { style: 'context', text: isFence ? tinted('faint', text) : text } : blockOf(text);
    });
  return paragraphs.map((paragraph, index) => {
    const needsSign =
      index === paragraphs.length - 1 ? markdown.endsWith('\n') : couldRunOn(paragraph, paragraphs[index + 1]);
    return needsSign ? { ...paragraph, text: paragraph.text + LINE_END } : paragraph;
  });
}
