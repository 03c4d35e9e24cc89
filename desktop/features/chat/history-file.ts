import * as z from 'zod';
import { SPEAKERS } from '../../../shared/spec/chat.ts';
import type { Home } from '../../base/store/home.ts';
import { readJson, writeJson } from '../../base/store/json-file.ts';
import { orWarn } from '../../base/store/or-warn.ts';

const FILE = 'conversation.json';

const message = z.object({
  speaker: z.enum(SPEAKERS),
  text: z.string(),
  /** A reply that never became whole. */
  isCut: z.boolean().optional(),
});
const schema = z.object({ messages: z.array(message) });

export type ChatMessage = z.infer<typeof message>;

/** Why the conversation is not being saved. */
export type HistoryFault = 'unreadable' | 'unwritable';

/** The conversation on disk. A file that cannot be read is never written over, unless its owner asks for that. */
export class HistoryFile {
  readonly stored: ChatMessage[] = [];
  fault?: HistoryFault;

  constructor(private readonly home: Home) {
    try {
      this.stored = readJson(home, FILE, schema)?.messages ?? [];
    } catch (error) {
      this.fault = 'unreadable';
      console.error(`${(error as Error).message} This run's chat is not saved.`);
    }
  }

  save(messages: readonly ChatMessage[]): void {
    if (this.fault === 'unreadable') return;
    this.fault = 'unwritable';
    orWarn(() => this.write(messages));
  }

  /** Throws if the old text is still on disk. */
  clear(): void {
    this.write([]);
  }

  private write(messages: readonly ChatMessage[]): void {
    writeJson(this.home, FILE, { messages });
    this.fault = undefined;
  }
}
