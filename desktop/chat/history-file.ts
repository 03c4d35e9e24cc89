import { z } from 'zod';
import { SPEAKERS } from '../../shared/spec/chat.ts';
import type { Home } from '../store/home.ts';
import { readJson, writeJson } from '../store/json-file.ts';
import { orWarn } from '../store/or-warn.ts';

const FILE = 'conversation.json';

const message = z.object({
  speaker: z.enum(SPEAKERS),
  text: z.string(),
  /** A reply that never became whole. */
  isCut: z.boolean().optional(),
});
const schema = z.object({ messages: z.array(message) });

export type ChatMessage = z.infer<typeof message>;

/** The conversation on disk. A file that cannot be read is never written over. */
export class HistoryFile {
  readonly stored: ChatMessage[] = [];
  private readonly isWritable: boolean = true;

  constructor(private readonly home: Home) {
    try {
      this.stored = readJson(home, FILE, schema)?.messages ?? [];
    } catch (error) {
      this.isWritable = false;
      console.error(`${(error as Error).message} This run's chat is not saved.`);
    }
  }

  save(messages: readonly ChatMessage[]): void {
    if (this.isWritable) orWarn(() => writeJson(this.home, FILE, { messages }));
  }
}
