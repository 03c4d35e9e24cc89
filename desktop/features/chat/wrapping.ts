// The conversation as the lines of the device's screen.
import { CHAT_LINE_WIDTH, MAX_CHAT_LINE_BYTES } from '../../../shared/spec/chat.ts';
import { lineFrom } from '../../../shared/text/wrap.ts';
import { FONT } from '../../generated/font.ts';
import type { ChatMessage } from './history-file.ts';

/** The font would draw a box for each of these. */
const INVISIBLE = /(?!\n)[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** More text can move a word down from the last line, and so change the line before it. */
const UNSETTLED_LINES = 2;

interface Wrapped {
  source: ChatMessage;
  text: string;
  lines: string[];
  /** The byte at which each line starts. */
  starts: number[];
}

const cache = new WeakMap<ChatMessage, Wrapped>();

/** Rows are few, so none is spent on an empty line. */
function shownText({ text, isCut }: ChatMessage): string {
  const plain = text.replaceAll('\t', '  ').replace(INVISIBLE, '').normalize();
  const lines = plain.split('\n').map((line) => line.trimEnd());
  return lines.filter(Boolean).join('\n') + (isCut ? '…' : '');
}

/** As many whole characters as a `line` message takes. */
function endOfMost(bytes: Buffer, from: number): number {
  let end = Math.min(from + MAX_CHAT_LINE_BYTES, bytes.length);
  while ((bytes[end] & 0xc0) === 0x80) end--;
  return end;
}

/** At least one line. A reply that has grown is wrapped on from its end. */
export function linesOf(message: ChatMessage): readonly string[] {
  const known = cache.get(message);
  if (known?.source.text === message.text && known.source.isCut === message.isCut) return known.lines;

  const text = shownText(message);
  const bytes = Buffer.from(text);
  const settled = known && text.startsWith(known.text) ? Math.max(known.lines.length - UNSETTLED_LINES, 0) : 0;
  const [lines, starts] = [known?.lines.slice(0, settled) ?? [], known?.starts.slice(0, settled) ?? []];
  let at = known?.starts[settled] ?? 0;
  do {
    const { to, next } = lineFrom(FONT, bytes.subarray(0, endOfMost(bytes, at)), at, CHAT_LINE_WIDTH, true);
    lines.push(bytes.toString('utf8', at, to));
    starts.push(at);
    at = next;
  } while (at < bytes.length);
  cache.set(message, { source: { ...message }, text, lines, starts });
  return lines;
}
