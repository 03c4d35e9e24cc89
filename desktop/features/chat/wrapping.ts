// The conversation as the lines of the device's screen.
import { CHAT_LINE_WIDTH, MAX_CHAT_LINE_BYTES } from '../../../shared/spec/chat.ts';
import { compactText, wrapLines } from '../../base/device-lines.ts';
import { FONT } from '../../generated/font.ts';
import type { ChatMessage } from './history-file.ts';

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

/** At least one line. A reply that has grown is wrapped on from its end. */
export function linesOf(message: ChatMessage): readonly string[] {
  const known = cache.get(message);
  if (known?.source.text === message.text && known.source.isCut === message.isCut) return known.lines;

  const text = compactText(message.text) + (message.isCut ? '…' : '');
  const settled = known && text.startsWith(known.text) ? Math.max(known.lines.length - UNSETTLED_LINES, 0) : 0;
  const [lines, starts] = [known?.lines.slice(0, settled) ?? [], known?.starts.slice(0, settled) ?? []];
  for (const line of wrapLines(FONT, Buffer.from(text), CHAT_LINE_WIDTH, MAX_CHAT_LINE_BYTES, known?.starts[settled])) {
    lines.push(line.text);
    starts.push(line.start);
  }
  cache.set(message, { source: { ...message }, text, lines, starts });
  return lines;
}
